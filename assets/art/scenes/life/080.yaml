description:
  en: Yajnavalkya strides off with only a begging bowl. On the road behind him he has left three wants, which are a child in a cradle, a chest of gold and a heavenly palace on a cloud.
  hi: याज्ञवल्क्य केवल भिक्षापात्र लिए चल पड़े हैं। पीछे रास्ते पर वे तीन चाहें छोड़ आए हैं, पालने में बच्चा, सोने का संदूक और बादल पर स्वर्ग का महल।
ground: leaf
sky: noon
land: hills
horizon: 56
layers:
  - {spine: "70,72,2 96,92,6 40,130,12 70,190,20 170,226,22 260,228,22", fill: sage}
  - {part: far-town, at: [84, 84], scale: 0.7}
  - {part: cloud, at: [84, 92], scale: [0.7, 0.5], fill: pearl, color: sky}
  - {part: treasure-chest, at: [40, 152], scale: 0.9, fill: pearl}
  - {part: coins, at: [[34, 128], [48, 128], [72, 152]]}
  - {shape: "28,216! 32,168! 92,168! 96,216!", cord: red, width: 3}
  - {part: cradle, at: [62, 206], scale: [0.66, 0.5]}
  - {figure: yajnavalkya, at: [156, 146], scale: 1.04, pose: walk, lean: 7, nod: -8, eyes: smiling, near: {to: [112, 150], hand: spread, turn: true}, far: {to: [212, 140], hand: cup, angle: 0}, holds: {part: bowl, fill: red, color: ochre, scale: 1.15}}
