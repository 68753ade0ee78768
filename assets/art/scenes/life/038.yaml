description:
  en: Five horses of five colours strain at a chariot. The driver grips the reins, and behind him a rider sits quite still. Below, Yama points it out to Nachiketa.
  hi: पाँच रंगों के पाँच घोड़े एक रथ को खींच रहे हैं। सारथी लगाम कसे है और उसके पीछे रथी शांत बैठा है। नीचे यम नचिकेता को यह रथ दिखा रहे हैं।
ground: red
sky: monsoon
layers:
  - {part: river, at: [0, 206]}
  - {part: horse-gallop, at: [146, 124], scale: 0.62, rotate: -16, fill: sky}
  - {shape: "104,106 140,88 176,63", stroke: pearl}
  - {part: horse-gallop, at: [168, 134], scale: 0.62, rotate: -8, fill: ochre}
  - {shape: "104,106 160,94 207,76", stroke: pearl}
  - {part: horse-gallop, at: [182, 154], scale: 0.62, fill: rose, color: indigo}
  - {shape: "104,106 170,112 227,102", stroke: pearl}
  - {part: horse-gallop, at: [182, 180], scale: 0.62, rotate: 4, fill: sage}
  - {shape: "104,106 170,130 230,131", stroke: pearl}
  - {part: horse-gallop, at: [174, 212], scale: 0.68, rotate: 4, color: beetle}
  - {shape: "104,106 160,146 226,158", stroke: pearl}
  - {figure: god, at: [30, 122], scale: 0.64, pose: half, skin: pearl, hat: none, hair: knot, eyes: closed, near: meditate, far: meditate, scarf: none, halo: beetle}
  - {figure: man, at: [72, 124], scale: 0.62, pose: half, skin: skin, hat-color: ochre, lean: -5, far: {to: [104, 106], hand: hold}, near: {to: [94, 112], hand: hold}}
  - {part: chariot, at: [54, 174], scale: 0.88}
  - {part: lotus, at: [[150, 232], [186, 232], [222, 232]], scale: 0.85, fill: rose, color: red}
  - {figure: yama, at: [28, 250], scale: 0.64, pose: half, nod: -10, far: point-up}
  - {figure: nachiketa, at: [92, 238], scale: 0.74, pose: half, nod: -24, far: chin}
