description:
  en: Bhrigu sits smiling inside five nested rings, the innermost of shining gold. Far below, Varuna blesses him from the water.
  hi: भृगु एक के भीतर एक पाँच घेरों में बैठे मुस्करा रहे हैं। सबसे भीतर का घेरा सुनहरा है। नीचे जल में से वरुण आशीर्वाद दे रहे हैं।
ground: saffron
sky: dawn
land: crags
layers:
  - {shape: "216,124 186,198 112,228 38,198 8,124 38,50 112,20 186,50 z", fill: leaf, pattern: p-sprig}
  - {shape: "205,124 178,190 112,217 46,190 19,124 46,58 112,31 178,58 z", fill: sky, pattern: p-dot}
  - {shape: "195,124 171,183 112,207 53,183 29,124 53,65 112,41 171,65 z", fill: red, pattern: p-dot}
  - {shape: "185,124 164,176 112,197 60,176 39,124 60,72 112,51 164,72 z", fill: indigo, pattern: p-dot}
  - {shape: "175,124 157,169 112,187 67,169 49,124 67,79 112,61 157,79 z", fill: ochre}
  - {part: glory, at: [112, 124], scale: 0.62, fill: pearl, color: pearl}
  - {figure: bhrigu, at: [112, 152], scale: 0.95, pose: meditate, mouth: smile, nod: -6, near: wide, far: wide}
  - {figure: varuna, at: [216, 222], scale: 0.56, flip: true, pose: half, nod: -12, far: bless}
  - {part: water, at: [0, 222]}
  - {part: lotus, at: [[24, 230], [60, 236], [160, 236]]}
