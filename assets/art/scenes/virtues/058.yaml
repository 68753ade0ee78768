description:
  en: A child hides a big mango behind his back and points at a puzzled dog.
  hi: एक बच्चा बड़ा-सा आम पीठ के पीछे छिपाए, हैरान कुत्ते की ओर उँगली उठा रहा है।
ground: red
sky: day
land: hills
layers:
  - {part: tree-mango, at: [200, 150], scale: 0.95}
  - {shape: "-2,204! 120,190 180,146 242,140! 242,242! -2,242! z", fill: leaf, pattern: p-dot}
  - {part: dog, at: [192, 204], scale: 0.98, flip: true}
  - {figure: child, at: [84, 148], scale: 1.35, cloth: pearl, eyes: smiling, far: point, near: {to: [40, 152], hand: cup, angle: 180, turn: true}}
  - {part: ripe-mango, at: [36, 149], scale: 1.25}
