description:
  en: One mango hangs high in a tree. Chinni crouches under it, patting her shoulder, and gazes up at it.
  hi: पेड़ पर ऊँचे एक ही आम लटका है। नीचे चिन्नी उकड़ूँ बैठी अपना कंधा थपथपाती है और आम को ताक रही है।
ground: ochre
sky: day
horizon: 60
layers:
  - {part: tree-neem, at: [164, 232], scale: [1.5, 1.55]}
  - {part: ripe-mango, at: [116, 104], scale: 0.9}
  - {figure: girl, at: [62, 192], scale: 1.3, feet: [[54, 232], [82, 232]], nod: -24, lean: 6, eyes: up, near: {to: [70, 170], hand: rest}, far: point-up}
