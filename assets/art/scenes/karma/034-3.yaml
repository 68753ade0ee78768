description:
  en: Aunt Revati lays her gold bangle beside your flute. In the corner the sweeper boy has dropped his broom to play on a piece of pipe.
  hi: रेवती मौसी आपकी बाँसुरी के पास अपना सोने का कंगन रख देती हैं। कोने में झाड़ू लगाने वाला लड़का झाड़ू छोड़कर नली का टुकड़ा बजा रहा है।
ground: sage
land: room
layers:
  - {shape: "-2,164! 242,164! 242,242! -2,242! z", fill: tawny-light}
  - {figure: child, at: [32, 140], scale: 0.9, eyes: closed, near: {to: [52, 114], hand: hold}, far: {to: [66, 118], hand: hold}}
  - {shape: "44,106 80,124", cord: slate-light, width: 4}
  - {part: gleanings, at: [84, 180], rotate: -80, scale: 0.9, fill: tawny-dark}
  - {shape: "50,204! 150,204! 150,236! 140,236! 140,214! 60,214! 60,236! 50,236! z", fill: lac}
  - {shape: "54,200 106,198", cord: tawny-light, width: 4}
  - {shape: "72,199 100,198", width: 1.6, dash: "0 6"}
  - {figure: lady, at: [194, 198], scale: 1.15, flip: true, skin: tawny, pose: kneel, lean: 12, nod: 8, eyes: stern, near: heart, far: {to: [136, 184], hand: clasp}}
  - {shape: "126,184 135,193 126,202 117,193 126,184", cord: ochre, width: 3}
