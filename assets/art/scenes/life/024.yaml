description:
  en: The white hare sits garlanded on a mound while a deer and a boar crowd round to praise him. Behind them only the lion's tail shows above the well.
  hi: सफ़ेद ख़रगोश माला पहने टीले पर बैठा है और हिरन और सूअर उसकी बड़ाई करने पास आए हैं। पीछे कुएँ से शेर की बस पूँछ दिख रही है।
ground: sage
sky: dawn
land: grove
layers:
  - {part: tree-blossom, at: [70, 190], scale: 1.2, fill: red-dark}
  - {part: well, at: [208, 104], scale: 0.52}
  - {spine: "208,106,3.4 205,88,3 194,72,2.6 194,56,2", fill: saffron}
  - {part: lock, at: [194, 58], rotate: -100}
  - {shape: "198,106 192,98; 218,106 224,98; 214,101 216,93", stroke: pearl, width: 1.8}
  - {part: boulder, at: [116, 240], scale: [5.4, 4.5], fill: leaf, color: leaf-dark}
  - {part: sprig, at: [[116, 204], [98, 228], [132, 230]], color: red}
  - {part: hare, at: [114, 180], scale: 1.65}
  - {shape: "117,128 120,143 131,155 140,149 141,138", pearls: ochre, width: 5}
  - {part: flower, at: [[119, 141], [132, 156]], fill: red, scale: 0.9}
  - {part: deer, at: [14, 238], scale: 0.8}
  - {part: boar, at: [206, 216], scale: 0.8, flip: true, rotate: 24}
