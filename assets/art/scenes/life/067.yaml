description:
  en: Three forks of lightning fall on one leaf umbrella. Under it a god draws in his elbows and a woman offers her lunch, while the tall asura who holds it gets his own back wet.
  hi: पत्तों की एक छतरी के ऊपर तीन बिजलियाँ कड़कती हैं। नीचे देवता कोहनियाँ समेटे है, स्त्री अपना खाना बाँट रही है और छतरी थामे लंबे असुर की अपनी पीठ भीग रही है।
ground: leaf
sky: false
layers:
  - {shape: "0,0! 240,0! 240,240! 196,240! 176,104! 0,112! z", fill: indigo, pattern: p-rain, stroke: none}
  - {part: lightning, at: [[32, 32], [122, 26], [184, 30]], scale: [1.3, 0.85]}
  - {part: cloud, at: [[36, 20], [120, 16], [204, 20]], scale: 0.9}
  - {figure: god, at: [34, 228], scale: 0.94, near: joined, far: joined, halo: red}
  - {figure: woman, at: [102, 230], scale: 0.98, skin: skin, nod: -10, eyes: smiling, far: {to: [140, 218], hand: cup}, holds: {part: bowl, scale: 0.8}}
  - {shape: "100,100 160,186", cord: tawny, width: 3}
  - {figure: asura, at: [198, 212], scale: 1.12, flip: true, skin: saffron, hair-color: ink, nod: 6, eyes: smiling, far: {to: [148, 168], hand: hold}, near: heart}
  - {shape: "4,110! 30,92 88,74! 146,88 172,112! 90,112 z", fill: ochre, pattern: p-stripe}
  - {part: frond, at: [88, 74], rotate: 158, scale: 1.6, fill: sage}
  - {part: frond, at: [88, 74], rotate: 24, scale: 1.6, fill: sage}
  - {part: frond, at: [88, 74], rotate: 140, scale: [1.15, 1.6], fill: beetle}
  - {part: frond, at: [88, 74], rotate: 44, scale: [1.05, 1.6], fill: beetle}
  - {part: frond, at: [88, 74], rotate: 90, scale: [0.76, 1.6], fill: sage}
