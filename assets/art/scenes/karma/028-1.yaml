description:
  en: An inkpot lies broken in a black puddle. Hari the cook stands by with his hand on his heart, and a new boy hunches alone in the corner.
  hi: दवात टूटी पड़ी है और स्याही फैल गई है। रसोइया हरि सीने पर हाथ रखे साथ खड़ा है, और कोने में एक नया लड़का अकेला सिकुड़ा बैठा है।
ground: sage
land: room
layers:
  - {shape: "-2,186! 242,186! 242,242! -2,242! z", fill: tawny-light}
  - {figure: pupil, at: [30, 176], scale: 0.9, pose: kneel, eyes: afraid, nod: 18, lean: 14, far: chin}
  - {shape: "62,222 84,212 112,216 134,226 110,234 80,232 z", fill: ink}
  - {part: pot, at: [70, 212], rotate: 100, fill: sky}
  - {shape: "108,214! 114,204! 122,212! z; 98,226! 104,218! 110,227! z", fill: sky}
  - {figure: priest, at: [186, 148], flip: true, hat: wrap, hair: short, mark: none, thread: false, necklace: none, cloth: red, eyes: smiling, near: heart, far: ask}
