description:
  en: Gargi draws a great bow with two arrows on the string, and aims down at the seated Yajnavalkya, who smiles. The sun and moon keep their places overhead.
  hi: गार्गी बड़े धनुष पर दो बाण चढ़ाकर बैठे हुए याज्ञवल्क्य पर निशाना साधती हैं, और वे मुस्कराते हैं। ऊपर सूर्य और चंद्रमा अपनी-अपनी जगह टिके हैं।
ground: sage
sky: day
horizon: 50
layers:
  - {part: tree-blossom, at: [232, 226], scale: 1.3}
  - {part: sun, at: [22, 22], scale: 0.55}
  - {part: moon, at: [66, 20], scale: 0.55}
  - {shape: "-2,230! 242,230! 242,242! -2,242! z", fill: red, pattern: p-sprig}
  - {shape: "118,66! 188,114! 142,194!", stroke: lac, width: 1.2}
  - {spine: "122,58,1 116,68,2 100,90,3.6 104,118,3.6 114,132,3 110,150,3.6 120,176,3.6 140,194,2 150,198,1", fill: red}
  - {figure: gargi, at: [182, 154], scale: 0.96, flip: true, pose: walk, lean: 6, nod: 8, eyes: stern, far: {to: [114, 132], hand: hold}, near: {elbow: [-36, -46], to: [186, 116], hand: hold}}
  - {part: question-arrow, at: [132, 125], flip: true, rotate: -9}
  - {part: question-arrow, at: [134, 134], flip: true, rotate: -19}
  - {part: hide, at: [42, 230], scale: 0.76}
  - {figure: yajnavalkya, at: [38, 202], scale: 0.8, pose: sit, nod: -12, eyes: smiling, far: two, mouth: speak}
