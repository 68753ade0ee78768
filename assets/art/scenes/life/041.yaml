description:
  en: Savitri stands firm, one hand on her heart, and holds up a wedding garland. Her father pleads from his throne, and Narada, with his vina, raises one finger for one year.
  hi: सावित्री एक हाथ हृदय पर रखे, दूसरे में वरमाला उठाए अडिग खड़ी हैं। पिता सिंहासन से उन्हें मना रहे हैं और वीणा लिए नारद एक उँगली उठाकर एक वर्ष बताते हैं।
ground: red
land: room
layers:
  - {shape: "4,240! 4,84! 10,64 28,56! 42,42 60,40! 78,28! 96,40! 114,42 128,56! 146,64 152,84! 152,240! z", fill: indigo, pearls: ochre, width: 3.4}
  - {shape: "160,148! 240,148! 240,232! 160,232! z", fill: leaf}
  - {shape: "156,140! 240,140! 240,148! 156,148! z", fill: pearl, pattern: p-buti}
  - {part: throne, at: [208, 140], scale: 0.6, flip: true}
  - {figure: king, at: [208, 104], scale: 0.6, flip: true, pose: throne, cloth: pearl, beard: short, beard-color: pearl, eyes: sad, far: ask, near: heart, lean: 8}
  - {figure: narada, at: [204, 211], scale: 0.62, flip: true, pose: sit, eyes: sad, far: warn, near: hold, holds: {part: vina, hand: near, rotate: 50, scale: 0.8}}
  - {figure: savitri, at: [48, 198], scale: 1.55, nod: -4, near: heart, far: {to: [120, 116], hand: hold}, holds: {part: garland, scale: 0.9, rotate: -14}}
  - {shape: "0,230! 240,230! 240,240! 0,240! z", fill: beetle, pattern: p-sprig}
