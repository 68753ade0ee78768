description:
  en: Three neighbours walk in step, carrying a new thatched roof above their heads.
  hi: तीन पड़ोसी क़दम मिलाकर चल रहे हैं और सिर के ऊपर नया छप्पर उठाए हैं।
ground: sky
sky: day
horizon: 200
layers:
  - {shape: "-2,194! 120,186 242,194! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {part: thatch-eave, at: [120, 82], scale: [1.65, 1.5]}
  - {figure: man, at: [40, 152], scale: 0.7, pose: walk, eyes: smiling, far: {to: [66, 88], hand: open, angle: -80}}
  - {figure: woman, at: [110, 148], scale: 0.78, pose: walk, eyes: smiling, far: {to: [136, 88], hand: open, angle: -80}}
  - {figure: farmer, at: [182, 152], scale: 0.7, pose: walk, cloth: ochre, look: back, eyes: smiling, far: {to: [208, 88], hand: open, angle: -80}}
