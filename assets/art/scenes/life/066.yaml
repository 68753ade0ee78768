description:
  en: At night Yajnavalkya and Maitreyi sit side by side, small before a great house. He points up at its doors, which all stand open, with the same lamp burning behind each.
  hi: रात में याज्ञवल्क्य और मैत्रेयी एक बड़े घर के सामने साथ-साथ बैठे हैं। वे उसके द्वार दिखाते हैं, जो सब खुले हैं और हर एक के पीछे वही दीया जल रहा है।
ground: leaf
sky: night
land: grove
horizon: 70
layers:
  - {part: kiosk, at: [[112, 56], [160, 56], [208, 56]]}
  - {shape: "88,56! 232,56! 232,190! 88,190! z", fill: pearl}
  - {part: lamplit-door, at: [[114, 120], [160, 120], [206, 120], [114, 186], [160, 186], [206, 186]], fill: rose, scale: 0.96}
  - {shape: "86,54! 234,54! 240,63! 80,63! z; 86,121! 234,121! 240,129! 80,129! z", fill: ochre, pattern: p-stripe}
  - {shape: "84,188! 236,188! 236,196! 84,196! z", fill: red, pattern: p-brick}
  - {part: tree-blossom, at: [22, 170], scale: 0.8}
  - {part: rug, at: [70, 232], scale: [1.1, 0.8], fill: red, color: ochre}
  - {figure: yajnavalkya, at: [82, 206], scale: 0.7, pose: sit, nod: -16, eyes: smiling, mouth: speak, near: {to: [58, 206], hand: clasp}, far: {to: [124, 164], hand: point}}
  - {figure: maitreyi, at: [36, 210], scale: 0.7, pose: kneel, lean: 10, nod: -22, eyes: up, near: heart, far: {to: [60, 208], hand: cup}}
