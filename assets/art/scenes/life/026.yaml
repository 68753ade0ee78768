description:
  en: Narada, seen close, weeps over his heap of manuscripts and stretches out a hand across a river. On the far bank sits the calm boy sage Sanatkumara.
  hi: पास से दिखते नारद पोथियों के ढेर पर रोते हुए नदी के पार हाथ बढ़ाते हैं। दूसरे किनारे पर बाल ऋषि सनत्कुमार शांत बैठे हैं।
ground: sage
sky: dusk
land: hills
horizon: 60
layers:
  - {part: tree-blossom, at: [218, 132], scale: 0.66}
  - {part: river, at: [0, 144]}
  - {part: lotus, at: [190, 138], scale: [2, 1.1]}
  - {figure: sanatkumara, at: [190, 112], scale: 0.78, flip: true, pose: sit, eyes: smiling, far: bless, halo: red}
  - {part: vina, at: [8, 170], rotate: -96, scale: 1.1}
  - {figure: narada, at: [58, 244], scale: 1.95, pose: half, lean: 8, nod: -4, eyes: weeping, scarf: none, near: heart, far: {to: [178, 178], hand: open, angle: -28}}
  - {part: manuscript, at: [[26, 244], [80, 244], [134, 244], [188, 244], [20, 230], [108, 230], [162, 230]]}
