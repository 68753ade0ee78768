description:
  en: From his throne the king holds out a ring of copper land grants, with more heaped at his feet. The old teacher Vishnusharman draws back and lifts his palm against them.
  hi: सिंहासन से राजा भूमिदान के ताम्रपत्रों का गुच्छा बढ़ा रहे हैं, और उनके पैरों के पास ताम्रपत्रों का ढेर लगा है। बूढ़े गुरु विष्णुशर्मा पीछे हटकर हथेली से मना करते हैं।
ground: ochre
layers:
  - {part: pavilion, at: [62, 226], scale: [1.12, 1.08], fill: leaf}
  - {shape: "-2,224! 242,224! 242,242! -2,242! z", fill: lac, pattern: p-sprig}
  - {part: throne, at: [44, 228], scale: 0.9, color: red}
  - {part: copper-grant, at: [[118, 206], [153, 206], [135, 184]]}
  - group:
      - {part: copper-grant, at: [4, 0], rotate: -34}
      - {part: copper-grant, at: [-4, 0], rotate: 30}
      - {part: copper-grant, at: [0, 4]}
      - {shape: "0,16 -8,10 -8,0 0,-5 8,0 8,10 0,16", cord: ochre}
    at: [112, 136]
    scale: 1.2
  - {figure: amarashakti, at: [44, 174], scale: 0.94, pose: throne, lean: 6, far: {to: [104, 134], hand: hold}, scarf: none}
  - {figure: vishnusharman, at: [204, 142], scale: 1.14, flip: true, lean: -8, nod: 2, far: {to: [158, 116], hand: open, angle: -90}, near: heart}
