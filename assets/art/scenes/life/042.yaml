description:
  en: Savitri walks after Yama, talking, and he looks back. His noose hangs slack round a tiny figure, the life of Satyavan, whose body lies under a tree.
  hi: सावित्री बोलती हुई यम के पीछे चल रही हैं और वे मुड़कर देखते हैं। उनके ढीले पाश में एक नन्ही आकृति है, सत्यवान के प्राण; सत्यवान का शरीर पेड़ के नीचे पड़ा है।
ground: ochre
sky: dusk
land: hills
layers:
  - {shape: "-2,124! 60,118 130,132 190,116 242,110! 242,242! -2,242! z", fill: leaf}
  - {part: tree-round, at: [6, 226], scale: [0.85, 1.3]}
  - {figure: savitri, at: [64, 132], scale: 0.8, pose: walk, lean: 5, far: teach}
  - {shape: "132,122! 112,146 110,174 130,188 150,174 148,146 z", fill: red}
  - {shape: "146,108 132,122 112,146 110,174 130,188 150,174 148,146 132,122 124,124", cord: pearl, width: 3}
  - {figure: satyavan, at: [130, 170], scale: 0.36, pose: meditate, skin: pearl}
  - {figure: yama, at: [188, 128], scale: 0.88, pose: walk, look: back, eyes: smiling, nod: 6, near: {to: [144, 110], hand: hold, turn: true}, far: shoulder, holds: {part: mace, rotate: 10, scale: 0.8}}
  - {figure: satyavan, at: [96, 222], scale: 0.78, pose: sleep}
  - {part: sprig, at: [[190, 232], [220, 226]], fill: sage, color: red}
