description:
  en: Yajnavalkya sits close to Maitreyi, holds her hand and points up at a house whose doors all stand open, with the same lamp burning behind each.
  hi: याज्ञवल्क्य मैत्रेयी के पास बैठे, उनका हाथ थामे, एक घर की ओर इशारा कर रहे हैं। उसके सारे किवाड़ खुले हैं और हर एक के पीछे वही दीया जल रहा है।
ground: leaf
layers:
  - {shape: "16,32! 224,32! 238,46! 2,46! z", fill: ochre, pattern: p-stripe}
  - {part: lamplit-door, at: [[32, 102], [76, 102], [120, 102], [164, 102], [208, 102]], fill: pearl}
  - {shape: "8,102! 232,102! 238,110! 2,110! z", fill: ochre, pattern: p-stripe}
  - {shape: "34,224! 36,150 62,122 124,116 186,122 210,150 212,224! z", fill: rose}
  - {shape: "34,224 36,150 62,122 124,116 186,122 210,150 212,224", pearls: pearl}
  - {shape: "-2,220! 242,220! 242,242! -2,242! z", fill: red, pattern: p-dot}
  - {figure: maitreyi, at: [78, 204], scale: 1, pose: kneel, lean: 8, nod: -8, near: heart, far: {to: [120, 194], hand: cup}}
  - {figure: yajnavalkya, at: [160, 205], scale: 0.98, flip: true, pose: sit, lean: 5, eyes: smiling, far: {to: [120, 188], hand: rest}, near: point-up}
