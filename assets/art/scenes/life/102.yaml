description:
  en: In a hall as bright as the sun, a smiling Yama offers fruit to rank upon rank of garlanded kings, seated under fruit trees. Narada looks on with his vina.
  hi: सूरज-सी चमकती सभा में मुस्कराते यम फलदार पेड़ों के नीचे पंक्तियों में बैठे, माला पहने राजाओं को फल दे रहे हैं। नारद वीणा लिए देख रहे हैं।
ground: indigo
sky: night
layers:
  - {part: hall, at: [120, 232], scale: [1.85, 1.36], fill: ochre, color: indigo}
  - {part: sun, at: [100, 88], scale: 0.5, fill: pearl}
  - {shape: "120,150 120,90 132,66; 157,150 157,96 168,72; 195,150 195,104 202,84", cord: tawny, width: 2.6}
  - {part: crown, at: [[136, 56], [172, 62], [204, 76]], scale: 0.72, fill: sage, color: ink}
  - {part: coins, at: [[136, 60], [172, 66], [204, 80]], scale: 1.1}
  - {shape: "114,154! 232,154! 232,218! 114,218! z", fill: red}
  - {shape: "0,218! 240,218! 240,240! 0,240! z", fill: pearl, pattern: p-buti}
  - {figure: yudhishthira, at: [[140, 140], [178, 140], [214, 140]], scale: 0.48, flip: true, pose: sit, necklace: garland, scarf: none, near: joined, far: joined}
  - {figure: yayati, at: [144, 217], scale: 0.52, flip: true, pose: sit, necklace: garland, far: ask}
  - {figure: puru, at: [182, 217], scale: 0.52, flip: true, pose: sit, necklace: garland, near: joined, far: joined}
  - {figure: narada, at: [216, 217], scale: 0.52, flip: true, pose: sit, near: hold, holds: {part: vina, hand: near, rotate: 60, scale: 0.8}}
  - {part: throne, at: [48, 228], color: red, fill: pearl}
  - {figure: yama, at: [48, 169], pose: throne, eyes: smiling, far: {to: [100, 150], hand: cup, angle: 0}, holds: [{part: bowl, fill: beetle}]}
  - {part: coins, at: [100, 132], scale: 1.4}
