description:
  en: At dawn Shvetaketu sips from a wide bowl of salted water, with a heap of white salt beside it. His father points straight at him, and he touches his own heart.
  hi: भोर में श्वेतकेतु नमक घुले पानी के चौड़े कटोरे से घूँट भरता है; पास सफ़ेद नमक की ढेरी है। उसके पिता सीधे उसकी ओर उँगली करते हैं और वह अपने हृदय पर हाथ रखता है।
ground: sage
layers:
  - {shape: "166,32 226,58 250,120 226,180 166,204 106,180 84,120 106,58 z", fill: red}
  - {shape: "166,32 226,58 250,120 226,180 166,204 106,180 84,120 106,58 z", pearls: ochre, width: 5}
  - {part: bowl, at: [140, 148], scale: 1.9, color: sky, rotate: 8}
  - {figure: shvetaketu, at: [198, 204], scale: 1.5, flip: true, pose: half, nod: 6, eyes: wide, far: {to: [142, 148], hand: cup, angle: -10}, near: heart}
  - {figure: uddalaka, at: [52, 214], scale: 1.4, pose: half, lean: 10, nod: -14, eyes: smiling, near: side, far: {to: [128, 176], hand: point, angle: -14}}
  - {shape: "-2,214! 242,214! 242,242! -2,242! z", fill: indigo, pattern: p-sprig}
  - {shape: "96,232! 172,232! 164,238! 104,238! z", fill: ochre}
  - {part: salt-lump, at: [[134, 200], [124, 212], [143, 212], [115, 224], [134, 224], [153, 224]]}
