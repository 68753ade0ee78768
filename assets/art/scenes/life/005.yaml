description:
  en: Vishnusharman tells a story, and its lion and bull appear in a round picture above his hand. The three princes sit spellbound under a banyan, and his five books lie in a row.
  hi: विष्णुशर्मा कहानी सुना रहे हैं और उसके शेर और बैल उनके हाथ के ऊपर एक गोल चित्र में दिखते हैं। तीनों राजकुमार बरगद के नीचे मगन बैठे हैं और पाँच पोथियाँ क़तार में रखी हैं।
ground: ochre
sky: dusk
layers:
  - {part: banyan, at: [4, 216], scale: [0.8, 1.05]}
  - {shape: "-2,204! 242,204! 242,242! -2,242! z", fill: beetle}
  - {shape: "150,26 208,36 228,68 204,98 148,110 92,102 70,70 92,38 z", fill: indigo}
  - {shape: "150,26 208,36 228,68 204,98 148,110 92,102 70,70 92,38 z", pearls: pearl, width: 4}
  - {part: lion, at: [108, 101], scale: 0.39, rotate: 16}
  - {part: cow, at: [192, 90], scale: 0.42, flip: true}
  - {shape: "168,132 162,110", pearls: pearl, width: 4}
  - {figure: vishnusharman, at: [205, 190], scale: 0.94, flip: true, pose: sit, eyes: smiling, far: {to: [166, 148], hand: point, angle: -85}, near: ask}
  - {figure: little-prince, at: [30, 198], scale: 0.95, pose: kneel, lean: 6, nod: -12, cloth: saffron, hat-color: beetle, eyes: wide, far: chin}
  - {figure: little-prince, at: [74, 198], scale: 0.95, pose: kneel, lean: 6, nod: -14, cloth: pearl, pattern: p-buti, trim: red, eyes: wide, far: lips}
  - {figure: little-prince, at: [118, 198], scale: 0.95, pose: kneel, lean: 6, nod: -14, cloth: red, eyes: wide, far: ask}
  - {part: manuscript, at: [[28, 238], [120, 238], [212, 238]], scale: [0.8, 1]}
  - {part: manuscript, at: [[74, 238], [166, 238]], scale: [0.8, 1], fill: indigo}
