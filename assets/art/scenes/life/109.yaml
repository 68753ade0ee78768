description:
  en: Vishnu, as a huge crowned tortoise, bears a mountain on his back in the sea of milk. A god and an asura haul on the serpent wound round it.
  hi: क्षीरसागर में मुकुट पहने विशाल कछुए के रूप में विष्णु पहाड़ को पीठ पर उठाए हैं। पहाड़ पर लिपटे नाग को एक ओर से देवता और दूसरी ओर से असुर खींच रहा है।
ground: indigo
sky: false
layers:
  - {part: star, at: [[20, 22], [70, 30], [160, 16], [224, 22]]}
  - {shape: "0,160! 40,154 80,160 120,154 160,160 200,154 240,160! 240,240! 0,240! z", fill: pearl, pattern: p-wave}
  - {shape: "0,158! 40,158 72,170! 50,182 0,188! z; 240,152! 200,152 168,162! 196,170 240,172! z", fill: beetle}
  - {part: mountain, at: [113, 186], scale: [0.6, 1.28]}
  - {part: kurma, at: [112, 227], scale: 1.04}
  - {spine: "81,130,4 114,138,5 146,128,4", fill: ochre, pattern: p-buti}
  - {spine: "12,144,0 26,122,2 56,115,3.5 88,116,5 116,122,5 141,113,4", fill: ochre, pattern: p-buti}
  - {spine: "88,99,4 116,106,5 150,104,5 172,106,5 180,98,5 180,86,4", fill: ochre, pattern: p-buti}
  - {part: serpent-hood, at: [180, 92], scale: 1.1, flip: true, rotate: -14, fill: ochre, color: pearl}
  - {figure: god, at: [34, 122], scale: 0.64, pose: walk, lean: -14, cloth: red, near: {to: [42, 116], hand: hold}, far: {to: [60, 115], hand: hold}}
  - {figure: asura, at: [208, 110], scale: 0.62, flip: true, pose: walk, lean: -14, skin: saffron, cloth: sky, near: {to: [184, 102], hand: hold}, far: {to: [180, 92], hand: hold}}
