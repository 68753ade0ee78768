description:
  en: A man reels backward with a jar in his hand. His turban flies off and stars circle his head.
  hi: हाथ में मटकी लिए एक आदमी लड़खड़ा रहा है। उसकी पगड़ी गिर रही है और सिर के चारों ओर तारे घूम रहे हैं।
ground: indigo
sky: night
land: village
horizon: 130
layers:
  - {shape: "-2,216! 242,176! 242,242! -2,242! z", fill: ochre, pattern: p-buti}
  - {part: clay-jar, at: [186, 178], scale: 1.2, rotate: 80}
  - {figure: farmer, at: [116, 140], scale: 0.88, pose: dance, rotate: -10, lean: -8, hat: none, eyes: closed, mouth: smile, near: wide, far: offer, holds: {part: clay-jar, scale: 1.3, rotate: -14, fill: saffron}}
  - {part: star, at: [[66, 76], [84, 44], [120, 42], [140, 48]], scale: 1.4, fill: ochre}
  - {part: fallen-turban, at: [34, 168], rotate: -40, fill: pearl}
