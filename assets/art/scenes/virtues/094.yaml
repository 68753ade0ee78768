description:
  en: A grandmother holds up one large mango between two children, who both reach for it.
  hi: एक दादी दो बच्चों के बीच एक बड़ा आम उठाए हैं। दोनों बच्चे उसकी ओर हाथ बढ़ा रहे हैं।
ground: sage
sky: day
land: grove
layers:
  - {part: halo, at: [126, 108], scale: 2.5, fill: sky}
  - {shape: "-2,198! 242,198! 242,242! -2,242! z", fill: red, pattern: p-dot}
  - {figure: old-woman, at: [108, 164], scale: 1.15, pose: sit, cloth: pearl, hat-color: red, eyes: smiling, near: warn, far: {to: [166, 126], hand: cup, angle: 0}}
  - {part: ripe-mango, at: [170, 122], scale: 1.3}
  - {figure: boy, at: [28, 172], scale: 0.9, nod: -10, far: ask}
  - {figure: girl, at: [212, 172], scale: 0.9, flip: true, nod: -16, far: reach}
