description:
  en: Shaunaka draws a great bow shaped like the sign Om and aims at a shining disc. Angiras steadies his elbow.
  hi: शौनक ॐ के आकार का विशाल धनुष खींचकर एक चमकते मंडल पर निशाना साध रहे हैं। अंगिरा उनकी कोहनी सँभाले हैं।
ground: saffron
sky: night
land: hills
horizon: 190
layers:
  - {shape: "-2,226! 120,222 242,226! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {part: ray-ring, at: [216, 96], scale: 0.56}
  - {part: halo, at: [216, 96], scale: 0.38, fill: red}
  - {shape: "112,76! 82,126! 112,178!", stroke: pearl, width: 1.2}
  - {spine: "136,120,3 154,128,3 168,124,3 182,126,4 192,146,5 186,170,4 172,174,3 166,162,0", fill: ochre}
  - {spine: "112,76,1.5 128,64,4 146,74,6 146,100,5 130,120,3", fill: ochre}
  - {spine: "130,118,3 148,136,5 156,166,6 142,192,5 122,192,3 112,178,1.5", fill: ochre}
  - {spine: "154,72,0 168,86,3.6 186,72,0", fill: ochre}
  - {shape: "170,64 176,70 170,76 164,70 z", fill: ochre}
  - {figure: angiras, at: [18, 150], scale: 1, far: {to: [48, 138], hand: cup, angle: -10}, near: side, nod: 2}
  - {figure: shaunaka, at: [74, 156], scale: 0.92, pose: walk, hair-color: pearl, beard-color: pearl, nod: -4, far: {to: [134, 119], hand: hold}, near: {elbow: [-34, -30], wrist: [2, -32], hand: hold}}
  - {shape: "84,126 180,106", cord: pearl}
  - {shape: "176,101! 192,103! 179,112! z", fill: red}
