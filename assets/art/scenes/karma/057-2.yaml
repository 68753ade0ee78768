description:
  en: Tara, glancing over her shoulder, holds out a copied account book. Behind her a rich young man lounges by the grain jars.
  hi: तारा पीछे नज़र डालते हुए हिसाब की नक़ल बढ़ाती है। उसके पीछे एक रईस नौजवान अनाज के कोठलों के पास पसरा है।
ground: red
land: room
layers:
  - {shape: "-2,142! 242,142! 242,242! -2,242! z", fill: ochre-dark}
  - {part: grain-jar, at: [[176, 150], [222, 150]], scale: 0.65, fill: beetle}
  - {figure: prince, at: [204, 176], scale: 0.62, flip: true, pose: sit, lean: -18, eyes: closed, mouth: smile, far: offer, holds: coins}
  - {figure: woman, at: [112, 240], scale: 1.6, flip: true, pose: half, cloth: indigo, look: back, eyes: afraid, mouth: none, near: heart, far: offer, holds: {part: manuscript, scale: 0.7}}
