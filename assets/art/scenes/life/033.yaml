description:
  en: Two old cows plod away with their heads down and their ribs showing. The boy Nachiketa tugs at his father's sash, and his father turns from the altar in anger.
  hi: दो बूढ़ी गायें सिर झुकाए जा रही हैं, उनकी पसलियाँ दिख रही हैं। बालक नचिकेता पिता का पटका खींचता है और पिता वेदी से मुड़कर ग़ुस्से से उसे देखते हैं।
ground: sage
sky: dusk
land: village
layers:
  - {shape: "-2,76! 112,76! 112,242! -2,242! z", fill: lac}
  - {part: thatch-eave, at: [50, 80]}
  - {shape: "112,82 112,242", cord: tawny, width: 4}
  - {part: cow-bony, at: [66, 148], scale: 0.8, flip: true, fill: skin}
  - {part: cow-bony, at: [66, 232], scale: 0.8, flip: true}
  - {shape: "-2,149 60,149 112,149; -2,233 110,233", stroke: ochre, width: 2, dash: 0 5}
  - {shape: "116,228! 240,228! 240,240! 116,240! z", fill: red, pattern: p-brick}
  - {figure: vajashravasa, at: [192, 143], look: back, eyes: angry, nod: 16, near: {to: [146, 106], hand: point, angle: 120, turn: true}, far: hip}
  - {spine: "186,144,3 174,156,4 161,160,2.5 160,184,5!", fill: pearl, pattern: p-stripe}
  - {part: altar, at: [222, 236], scale: [1.1, 1.6]}
  - {figure: nachiketa, at: [136, 182], nod: -18, lean: -5, far: {to: [161, 161], hand: hold}, near: heart}
