description:
  en: At dawn, seen close, Uddalaka lays a finger on his son's chest. Shvetaketu, the bowl of salted water still in his hand, opens his eyes wide.
  hi: भोर में, पास से दिखते उद्दालक बेटे की छाती पर उँगली रखते हैं। नमक घुले पानी का कटोरा हाथ में लिए श्वेतकेतु की आँखें फैल जाती हैं।
ground: sage
sky: dawn
land: grove
horizon: 74
layers:
  - {figure: shvetaketu, at: [192, 240], scale: 2, flip: true, pose: half, lean: -3, nod: 2, eyes: wide, near: hang, far: {to: [134, 240], hand: cup, angle: 0}}
  - {figure: uddalaka, at: [40, 246], scale: 1.9, pose: half, lean: 10, nod: -6, eyes: smiling, mouth: speak, near: hang, far: {to: [160, 172], hand: point, angle: -4}}
  - {part: bowl, at: [134, 240], scale: 1.7}
  - {shape: "108,212 134,207 160,212 134,216 z", fill: sky}
  - {part: salt-heap, at: [74, 242], scale: 1}
