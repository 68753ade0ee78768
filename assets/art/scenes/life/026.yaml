description:
  en: Narada weeps behind a heap of manuscripts, his lute propped at his back. The calm boy sage Sanatkumara speaks to him from a lotus on the river.
  hi: पोथियों के ढेर के पीछे नारद रो रहे हैं; उनकी वीणा पीछे टिकी है। नदी में खिले कमल पर से शांत बाल-ऋषि सनत्कुमार उनसे बात करते हैं।
ground: sage
layers:
  - {shape: "242,40! 206,52 166,84 150,140 152,190 132,242! 242,242! z", fill: indigo, pattern: p-wave}
  - {shape: "242,40 206,52 166,84 150,140 152,190 132,242", pearls: pearl, width: 3}
  - {part: vina, at: [33, 148], rotate: 100, scale: 0.85}
  - {figure: narada, at: [72, 182], scale: 1.36, pose: half, lean: 10, nod: 16, eyes: weeping, near: heart, far: {to: [132, 168], hand: open}, scarf: none}
  - {part: manuscript-stack, at: [[24, 242], [78, 244]]}
  - {part: manuscript, at: [[130, 242], [126, 228], [122, 214]]}
  - {part: lotus, at: [[180, 226], [216, 226], [198, 232]], scale: 1.6}
  - {figure: sanatkumara, at: [200, 158], scale: 1.12, flip: true, far: teach, near: heart, halo: red}
