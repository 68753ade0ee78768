description:
  en: A man lying on his cot kicks the pot that hangs above him, and white meal pours out. Over his head floats his dream of a horse and a cow.
  hi: खाट पर लेटा एक आदमी ऊपर टँगे घड़े को लात मारता है और सफ़ेद सत्तू बरस पड़ता है। उसके सिर के ऊपर घोड़े और गाय का सपना तैर रहा है।
ground: ochre
land: room
layers:
  - {shape: "-2,150! 242,150! 242,242! -2,242! z", fill: lac}
  - {shape: "8,92! 6,70 22,60! 32,42 54,44! 74,34 94,44! 116,42 124,60! 138,74 130,92! 132,112 112,118! 94,128 74,122! 52,130 36,120! 14,114 z", fill: beetle}
  - {shape: "28,128 33,133 28,138 23,133 z; 22,143 25,146 22,149 19,146 z", fill: beetle}
  - {part: cow, at: [36, 112], scale: 0.4}
  - {part: horse, at: [94, 114], scale: 0.42}
  - {shape: "176,58 190,20! 204,58", cord: tawny, width: 1.4}
  - {part: cot, at: [120, 238], scale: [1.38, 1]}
  - {part: bolster, at: [30, 184], scale: 0.85}
  - {shape: "174,54! 206,54! 201,64! 218,78 219,100 204,116 176,116 161,100 162,78 179,64! z", fill: red}
  - {shape: "162,82 190,88 218,82; 180,64 200,64", pearls: pearl, width: 3}
  - {shape: "186,106! 194,100! 197,105! 204,94! 208,100! 218,96! 226,130 229,200! 240,240! 186,240! 214,208! 213,140 204,116 z", fill: pearl}
  - {shape: "176,118 150,132 112,166; 166,110 140,126 100,160; 160,100 136,114; 170,130 150,148; 206,140 204,176; 234,124 236,180", stroke: pearl, width: 2.4, dash: "0 6"}
  - {shape: "210,108 219,140 221,208 208,234; 226,216 230,234", stroke: tawny, width: 1, dash: "0 4"}
  - {shape: "194,100 192,86! 185,80! 191,68; 186,106 176,100! 170,104", width: 1}
  - {spine: "156,190,7 178,190,6.5 198,193,3.5", fill: tawny}
  - {part: figure-foot, at: [200, 193], rotate: -70, color: tawny}
  - {spine: "156,166,7 170,148,6.5 186,128,3.5", fill: tawny}
  - {part: figure-foot, at: [188, 126], rotate: -140, color: tawny}
  - {figure: man, at: [106, 184], rotate: -76, pose: half, hat: none, hair: tuft, cloth: sky, pattern: p-dot, eyes: closed, mouth: smile, near: side, far: {wrist: [44, -52], hand: point}, nod: 8}
  - {shape: "112,172! 132,168 154,155! 165,171! 150,180! 162,181! 162,198! 134,200 110,200! z", fill: sky, pattern: p-dot}
  - {shape: "154,155 165,171; 162,181 162,198", cord: red}
  - {shape: "150,180 128,188; 146,168 126,180", width: 0.5}
