description:
  en: Satyakama stands alone, very straight, before the whole school, and the other pupils gape. The teacher smiles and points him to a bundle of firewood.
  hi: सत्यकाम पूरे गुरुकुल के सामने अकेला, बिलकुल सीधा खड़ा है और दूसरे शिष्य मुँह बाए देख रहे हैं। गुरु मुस्कराकर उसे समिधा का गट्ठर दिखाते हैं।
ground: red
sky: day
land: grove
horizon: 56
layers:
  - {part: tree-neem, at: [218, 172], scale: 1.15}
  - {shape: "150,170! 244,170! 244,190! 150,190! z", fill: pearl, pattern: p-buti}
  - {figure: haridrumata, at: [198, 144], scale: 0.82, flip: true, pose: sit, cloth: ochre, lean: 10, nod: 8, eyes: smiling, mouth: speak, near: heart, far: {to: [150, 160], hand: point}}
  - {figure: pupil, at: [[20, 138], [56, 128]], scale: 0.7, pose: sit, skin: skin, eyes: wide, far: lips}
  - {figure: pupil, at: [36, 176], scale: 0.76, pose: sit, cloth: sky, eyes: sly, far: point}
  - {figure: pupil, at: [26, 220], scale: 0.82, pose: sit, skin: skin, cloth: sage, eyes: wide, lean: -8, far: {to: [56, 200], hand: spread}}
  - {figure: satyakama, at: [104, 172], scale: 1.3, nod: -6, mouth: speak, near: heart, far: hang}
  - {part: firewood, at: [170, 230], scale: 1.1}
