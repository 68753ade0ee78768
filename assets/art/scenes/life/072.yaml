description:
  en: From the river Varuna, on his water beast, points up the mountain. His son Bhrigu is already climbing it again, and has left his first answer, a great bowl of rice, on the bank.
  hi: नदी में अपने मकर पर बैठे वरुण पहाड़ की ओर इशारा करते हैं। उनका बेटा भृगु फिर से उस पर चढ़ने लगा है और अपना पहला उत्तर, चावल का बड़ा कटोरा, किनारे पर छोड़ गया है।
ground: leaf
sky: dawn
land: crags
horizon: 60
layers:
  - {part: crag, at: [[232, 130], [214, 166]], scale: 2.2, fill: ochre, color: ochre-dark}
  - {part: crag, at: [[170, 192], [222, 200]], scale: 1.5, fill: ochre, color: ochre-dark}
  - {part: spire, at: [234, 56]}
  - {figure: bhrigu, at: [160, 102], scale: 0.66, feet: [[150, 148], [186, 126]], lean: 26, nod: -24, cloth: red, eyes: stern, near: pump, far: {to: [204, 78], hand: clasp}}
  - {part: river, at: [0, 196], fill: sky}
  - {part: varunas-makara, at: [64, 228], scale: [0.74, 0.95], fill: beetle}
  - {figure: varuna, at: [52, 182], scale: 0.94, pose: sit, cloth: red, scarf: none, nod: -10, mouth: speak, far: {to: [114, 124], hand: point}, near: shoulder, holds: {part: noose, hand: near, rotate: -16}}
  - {part: boulder, at: [182, 236], scale: [3, 1]}
  - {part: rice-bowl, at: [182, 226]}
