description:
  en: A seeker, seen close, bites a mango with her eyes shut, while two others touch an eye and an ear and wonder. Behind them an elephant, a horse, a cow and a bird go about the hills.
  hi: पास से दिखती एक साधिका आँखें मूँदकर आम चख रही है, और दो साधक आँख और कान छूकर सोच में पड़े हैं। पीछे पहाड़ियों पर हाथी, घोड़ा, गाय और चिड़िया घूम रहे हैं।
ground: saffron
sky: day
land: hills
horizon: 52
layers:
  - {part: tree-mango, at: [216, 112], scale: 0.7}
  - {part: bird, at: [214, 32], scale: 0.36, flip: true}
  - {part: elephant, at: [150, 108], scale: 0.5}
  - {part: cow, at: [26, 96], scale: 0.26}
  - {part: horse, at: [84, 84], scale: 0.26}
  - {part: rug, at: [186, 228], scale: [0.95, 1.2]}
  - {figure: old-renunciate, at: [164, 180], scale: 0.7, flip: true, pose: sit, cloth: pearl, eyes: wide, far: eye}
  - {figure: renunciate, at: [208, 208], scale: 0.76, flip: true, pose: sit, cloth: leaf, top-color: leaf, eyes: up, nod: -8, near: ear}
  - {figure: nun, at: [44, 272], scale: 2.05, pose: half, cloth: lac, hat-color: lac, trim: ochre, lean: -6, eyes: laughing, near: hang, far: {to: [102, 180], hand: cup, angle: -150, turn: true}}
  - {part: ripe-mango, at: [100, 178], scale: 1.15, rotate: -14}
