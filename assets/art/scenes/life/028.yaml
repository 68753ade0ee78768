description:
  en: Satyakama stands very straight, hand on heart, and tells the truth. The teacher opens his arms to him, and a bundle of firewood lies ready.
  hi: सत्यकाम हृदय पर हाथ रखे सीधा खड़ा होकर सच कहता है। गुरु उसके लिए बाँहें फैला देते हैं और पास ही समिधा का गट्ठर रखा है।
ground: red
layers:
  - {spine: "4,210,7 6,150,5 8,90,4 24,56,3", fill: tawny}
  - {spine: "8,104,3 30,76,2.6 66,64,2.2 104,48,2", fill: tawny}
  - {part: crown, at: [[12, 56], [58, 42], [106, 38]], scale: 0.9}
  - {shape: "146,210! 146,90 156,52 188,32! 220,52 230,90 230,210! z", fill: pearl}
  - {shape: "146,210 146,90 156,52 188,32! 220,52 230,90 230,210", pearls: ochre, width: 5}
  - {shape: "-2,204! 242,204! 242,242! -2,242! z", fill: sage}
  - {part: hide, at: [56, 224]}
  - {figure: haridrumata, at: [54, 190], scale: 1.06, pose: sit, lean: 8, nod: -6, eyes: smiling, far: {to: [128, 130], hand: open}, near: {to: [102, 172], hand: open}}
  - {figure: satyakama, at: [193, 146], scale: 1.42, flip: true, near: heart, far: hang}
  - {part: firewood, at: [146, 235], scale: [1.15, 1.4]}
