description:
  en: Far off on a golden path, Yajnavalkya leads Artabhaga away by the hand. Close by, the scholars left behind in the hall crane after them, one with a hand to his ear.
  hi: दूर सुनहरी पगडंडी पर याज्ञवल्क्य आर्तभाग का हाथ पकड़े उन्हें ले जा रहे हैं। पास ही सभा में छूटे विद्वान गर्दन बढ़ाकर देखते हैं; एक ने कान पर हाथ लगा रखा है।
ground: leaf
sky: day
land: hills
horizon: 56
layers:
  - {spine: "200,62,1 226,84,5 186,112,14 178,150,26 110,200,26 60,250,30", fill: ochre}
  - {part: tree-blossom, at: [226, 226], scale: 0.6}
  - {part: tree-willow, at: [120, 100], scale: 0.45}
  - {figure: sage, at: [152, 122], scale: 0.54, pose: walk, skin: skin, cloth: red, trim: pearl, lean: 8, near: heart, far: {to: [176, 116], hand: cup}}
  - {figure: yajnavalkya, at: [200, 114], scale: 0.54, pose: walk, look: back, near: {to: [177, 114], hand: clasp}, far: lips}
  - {part: hall, at: [14, 244], scale: [1.1, 1.15], fill: red, color: indigo}
  - {figure: old-sage, at: [22, 184], scale: 1.05, skin: skin, lean: 22, nod: -20, eyes: stern, near: hang, far: none}
  - {figure: priest, at: [40, 240], scale: 1.15, pose: half, lean: 34, nod: -28, eyes: wide, near: ear, far: {to: [104, 230], hand: clasp}}
  - {figure: student, at: [124, 266], scale: 1.05, pose: half, skin: tawny, lean: 20, nod: -28, eyes: up, near: hang, far: {to: [184, 206], hand: point}}
