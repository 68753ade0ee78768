description:
  en: A man covers his face and turns from a dropped sword. Behind him smoke rises from a lamp that has gone out.
  hi: एक आदमी गिरी हुई तलवार से मुँह फेरकर चेहरा ढक लेता है। उसके पीछे बुझे दीये से धुआँ उठ रहा है।
ground: indigo
sky: night
layers:
  - {shape: "128,200! 128,78! 146,50 180,34! 214,50 232,78! 232,200! z", fill: red}
  - {shape: "-2,188! 242,188! 242,242! -2,242! z", fill: slate, pattern: p-dot}
  - {spine: "180,136,1 172,116,4 186,96,6 174,74,4 182,54,0", fill: pearl}
  - {spine: "180,186,16! 180,178,4 180,160,4!", fill: ochre}
  - {part: bowl, at: [180, 164], scale: 1.7}
  - {shape: "180,140 180,132", cord: ink}
  - {spine: "118,197,4! 170,200,5 216,190,0", fill: pearl}
  - {shape: "98,196 118,197; 118,187 117,207", cord: ochre, width: 4}
  - {figure: courtier, at: [72, 152], scale: 0.95, flip: true, lean: 10, nod: 16, cloth: sky, eyes: closed, near: weep, far: weep}
