description:
  en: Two white geese fly with a stick between their beaks, and a tortoise hangs from it by his mouth. Far below, beside their huts, a man and a woman point up at him.
  hi: दो सफ़ेद हंस चोंच में एक लकड़ी पकड़े उड़ रहे हैं और एक कछुआ उसे मुँह से थामे लटका है। बहुत नीचे, झोपड़ियों के पास, एक पुरुष और एक स्त्री उसकी ओर उँगली उठा रहे हैं।
ground: sky
sky: day
horizon: 224
layers:
  - {part: tree-cypress, at: [[82, 226], [162, 226]], scale: 0.36}
  - {shape: "-2,226! 60,216 120,210 180,216 242,226! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {part: hut, at: [[102, 236], [142, 236]], scale: 0.72}
  - {shape: "84,83 160,77", cord: tawny, width: 3.4}
  - {part: goose, at: [90, 82], rotate: -6, scale: 0.96}
  - {part: goose, at: [155, 77], rotate: -2, scale: 0.92, flip: true}
  - {part: tortoise, at: [119, 80], rotate: -4, scale: 1.32}
  - {figure: farmer, at: [32, 238], scale: 0.74, far: point-up, nod: -22, eyes: wide, hat-color: red}
  - {figure: woman, at: [210, 238], scale: 0.74, flip: true, far: point-up, nod: -22, eyes: wide}
