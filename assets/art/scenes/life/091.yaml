description:
  en: A stranger pulls the blindfold from a traveller's eyes and points the way. A road winds from village to village, up to the far hills of Gandhara.
  hi: एक अजनबी यात्री की आँखों से पट्टी खोलकर राह दिखाता है। रास्ता गाँव-गाँव घूमता हुआ दूर गांधार की पहाड़ियों तक जाता है।
ground: saffron
sky: day
land: hills
layers:
  - {part: mountain, at: [194, 112], scale: [0.64, 0.6]}
  - {shape: "-2,242! -2,214! 100,196 136,116 180,86 242,90! 242,242! z", fill: leaf}
  - {spine: "140,250,16 194,226,11 224,200,8 186,174,7 182,152,6 216,130,5 198,104,3 194,90,2", fill: ochre}
  - {part: hut, at: [[224, 174], [176, 136]], scale: 0.6}
  - {part: hut, at: [176, 212], scale: 0.7}
  - {part: far-town, at: [196, 92], scale: 0.55}
  - {figure: man, at: [104, 204], scale: 1.05, skin: skin, hat: none, eyes: blindfold, cloth: sky, pose: kneel, nod: -12, far: ask, near: lap}
  - {spine: "88,134,3 76,132,4 66,140,3 70,156,4 64,170,1", fill: pearl}
  - {figure: farmer, at: [42, 154], skin: skin, cloth: indigo, hat-color: beetle, lean: 10, near: {to: [70, 138], hand: hold}, far: {to: [116, 96], hand: point, angle: -14}}
