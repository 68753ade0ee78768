description:
  en: A woman bends to give a heaped bowl of rice to an old traveller who sits under a tree.
  hi: पेड़ के नीचे बैठे बूढ़े राही को एक स्त्री झुककर चावल से भरा कटोरा दे रही है।
ground: sage
sky: dawn
land: grove
layers:
  - {spine: "230,208,7 228,150,5 226,90,4 206,56,3", fill: tawny}
  - {part: crown, at: [[218, 60], [170, 52]]}
  - {shape: "-2,204! 242,204! 242,242! -2,242! z", fill: indigo, pattern: p-sprig}
  - {figure: old-man, at: [188, 178], scale: 0.95, flip: true, pose: sit, nod: -10, eyes: smiling, far: {to: [140, 156], hand: cup, angle: 0}}
  - {figure: woman, at: [50, 148], scale: 1, lean: 14, nod: 6, eyes: smiling, near: heart, far: {to: [112, 144], hand: cup, angle: 0}}
  - {part: rice-bowl, at: [116, 142], scale: 1.05}
