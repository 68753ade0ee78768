description:
  en: Maitreyi pushes a chest of gold away behind her and leans towards Yajnavalkya, who sits outside the house, under the first tree of the forest.
  hi: मैत्रेयी सोने से भरा संदूक पीछे हटाकर याज्ञवल्क्य की ओर झुकती हैं, जो घर के बाहर, वन के पहले पेड़ के नीचे बैठे हैं।
ground: sage
sky: dawn
land: grove
layers:
  - {spine: "228,104,3 208,74,2.6 180,52,2", fill: tawny}
  - {spine: "230,214,7 228,160,5 229,100,4.5 218,56,3", fill: tawny}
  - {part: crown, at: [[220, 50], [174, 44]], scale: 0.95, fill: sage, color: ink}
  - {part: pavilion, at: [66, 212], fill: red}
  - {shape: "0,210! 240,210! 240,240! 0,240! z", fill: indigo, pattern: p-sprig}
  - {part: hide, at: [190, 217], scale: 0.9}
  - figure: maitreyi
    at: [68, 183]
    scale: 1.12
    pose: kneel
    lean: 8
    nod: -9
    far: {to: [109, 146], hand: open, angle: -40}
    near: {to: [26, 177], hand: open, angle: 150, turn: true}
  - {part: treasure-chest, at: [28, 239], scale: 1.12, fill: pearl}
  - {part: pot, at: [72, 240], scale: 0.85}
  - {part: coins, at: [[72, 219], [94, 236], [112, 236]]}
  - {figure: yajnavalkya, at: [192, 183], flip: true, pose: sit, nod: 5, far: teach, eyes: smiling}
