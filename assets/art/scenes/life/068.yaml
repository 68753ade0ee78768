description:
  en: Raikva sits under a big cart, scratching a rash, while a steward stoops to him with joined palms. Two geese fly past the moon.
  hi: रैक्व एक बड़ी बैलगाड़ी के नीचे बैठे खाज खुजा रहे हैं और एक सेवक हाथ जोड़कर उनके आगे झुका है। दो हंस चाँद के पास से उड़ रहे हैं।
ground: leaf
sky: false
layers:
  - {shape: "-2,-2! 242,-2! 242,62! 180,66 100,44 -2,36! z", fill: indigo}
  - {part: star, at: [[20, 16], [56, 24], [90, 12]], scale: 0.7}
  - {part: moon, at: [122, 26], fill: ochre}
  - {part: goose, at: [[176, 30], [218, 48]], scale: 0.44}
  - {shape: "-2,226! 242,226! 242,242! -2,242! z", fill: tawny, pattern: p-dot}
  - {shape: "-2,120! 150,120! 150,226! -2,226! z", fill: sage}
  - {shape: "140,117! 190,108 232,104", cord: tawny, width: 5}
  - {shape: "227,92 229,118", cord: ochre, width: 4}
  - {shape: "152,121 152,228", cord: tawny, width: 3}
  - {shape: "10,96! 24,72 76,60 128,72 142,96! z", fill: ochre, pattern: p-stripe}
  - {shape: "2,92! 152,92! 152,114! 2,114! z", fill: red, pattern: p-sprig}
  - {shape: "2,92 152,92; 4,84 4,114; 41,84 41,114; 78,84 78,114; 115,84 115,114; 151,84 151,114", cord: pearl, width: 3}
  - {shape: "-2,113! 158,113! 158,121! -2,121! z", fill: tawny}
  - {shape: "26,121! 56,121! 44,176! 36,176! z", fill: tawny}
  - {part: spoked-wheel, at: [38, 180], scale: 1.5}
  - {figure: old-man, at: [112, 203], scale: 0.9, pose: sit, hair: loose, hair-color: slate, beard-color: slate, top: none, cloth: sky, eyes: smiling, nod: -6, near: {elbow: [-28, -16], wrist: [-6, -20], hand: loose, angle: -20}, far: lap}
  - {shape: "118,178 122,186 116,194; 124,178 110,176", stroke: red, width: 1.6, dash: "0 4"}
  - {figure: courtier, at: [218, 176], scale: 0.72, flip: true, lean: 42, nod: -20, near: joined, far: joined, cloth: rose, top-color: rose, hat-color: red}
