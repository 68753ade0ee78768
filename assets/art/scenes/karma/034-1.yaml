description:
  en: Uma, small in a very large field of ripe rice, smiles and points you down the road to the mountains.
  hi: पके धान के बहुत बड़े खेत में छोटी-सी दिखती उमा मुस्कराकर आपको पहाड़ों का रास्ता दिखाती है।
ground: sage
sky: day
horizon: 76
layers:
  - {part: mountain, at: [44, 84], scale: 0.46}
  - {spine: "44,84,2 24,120,6 50,170,11 20,246,18", fill: pearl}
  - {shape: "84,84! 242,86! 242,242! 76,242! z", fill: ochre, pattern: p-buti}
  - {part: paddy, at: [[104, 118], [136, 116], [192, 118], [222, 116], [102, 170], [196, 172], [224, 168], [98, 230], [130, 236], [190, 234], [222, 230]]}
  - {figure: woman, at: [156, 156], scale: 0.8, flip: true, eyes: sad, mouth: smile, far: point, near: hip}
