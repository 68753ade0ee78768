description:
  en: The young man sits in a puddle while a monkey on the wall wears his turban.
  hi: युवक पानी के गड्ढे में बैठा है और दीवार पर बैठे बंदर ने उसकी पगड़ी पहन ली है।
ground: red
sky: noon
land: wall
layers:
  - {shape: "150,146! 242,146! 242,242! 150,242! z", fill: saffron, pattern: p-brick}
  - {shape: "-2,196 70,178 160,192 170,222 70,236 -2,226 z", fill: indigo, pattern: p-wave}
  - {part: monkey, at: [194, 146], flip: true}
  - {part: fallen-turban, at: [184, 62], scale: 0.9, fill: rose}
  - {figure: prince, at: [70, 172], pose: sit, hat: none, necklace: jewels, lean: -10, nod: -14, eyes: wide, near: wide, far: reach}
  - {shape: "22,184 14,170 6,166; 122,184 130,170 140,166", pearls: sky, width: 5}
