description:
  en: With flames behind him, a furious potter lifts a jar to smash it.
  hi: ग़ुस्से से भरा कुम्हार घड़ा पटकने के लिए उठाए है। उसके पीछे लपटें उठ रही हैं।
ground: lac
sky: dusk
land: crags
layers:
  - {part: great-blaze, at: [112, 214], scale: [2, 1.5], fill: red}
  - {part: great-blaze, at: [112, 214], scale: [1.4, 1.3], fill: ochre}
  - {shape: "-2,206! 242,206! 242,242! -2,242! z", fill: indigo, pattern: p-dot}
  - {figure: man, at: [110, 152], scale: 0.98, pose: walk, lean: -4, hat: none, eyes: angry, near: raise, far: {to: [166, 86], hand: cup, angle: -10}}
  - {part: clay-jar, at: [168, 85], scale: 1.5, rotate: 14, fill: sky}
