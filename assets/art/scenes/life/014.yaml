description:
  en: Two white geese fly with a stick between their beaks, and a tortoise hangs from it by his mouth. Far below, beside their huts, a man and a woman point up at him.
  hi: दो सफ़ेद हंस चोंच में एक लकड़ी पकड़े उड़ रहे हैं और एक कछुआ उसे मुँह से थामे लटका है। बहुत नीचे, झोपड़ियों के पास, एक पुरुष और एक स्त्री उसकी ओर उँगली उठा रहे हैं।
ground: sky
layers:
  - {shape: "-2,226! 60,210 120,204 180,210 242,226! 242,242! -2,242! z", fill: leaf}
  - {part: hut, at: [108, 226], scale: 0.72}
  - {part: hut, at: [138, 230], scale: 0.62}
  - {shape: "82,84 162,74", cord: tawny, width: 3}
  - {part: goose, at: [95, 81], rotate: -6}
  - {part: goose, at: [148, 75], rotate: -2, scale: 0.92, flip: true}
  - {part: tortoise, at: [119, 79], rotate: -7, scale: 1.14}
  - {figure: farmer, at: [42, 238], scale: 0.68, far: point-up, nod: -22}
  - {figure: woman, at: [200, 238], scale: 0.68, flip: true, far: point-up, nod: -22}
