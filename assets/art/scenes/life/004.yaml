description:
  en: The king starts from his throne and thrusts out a ring of copper land grants, with more heaped at his feet. The old teacher Vishnusharman has turned his back, and waves them away with his eyes shut.
  hi: राजा सिंहासन से उठकर ताँबे के दानपत्रों का गुच्छा आगे बढ़ाता है; और भी दानपत्र उसके पैरों के पास पड़े हैं। बूढ़े गुरु विष्णुशर्मा पीठ फेर चुके हैं और आँखें मूँदे, हाथ से मना कर रहे हैं।
ground: ochre
sky: day
land: wall
horizon: 70
layers:
  - {part: hall, at: [52, 222], scale: [1.05, 1.04], fill: leaf}
  - {shape: "-2,228! 242,228! 242,242! -2,242! z", fill: lac, pattern: p-sprig}
  - {part: throne, at: [22, 222], scale: 0.8, color: red}
  - {figure: amarashakti, at: [48, 164], scale: 0.86, feet: [[14, 218], [76, 222]], lean: 22, nod: -14, eyes: wide, far: {to: [124, 136], hand: hold}, near: {to: [22, 160], hand: spread}}
  - {group: [{part: copper-grant, at: [4, 0], rotate: -34}, {part: copper-grant, at: [-4, 0], rotate: 30}, {part: copper-grant, at: [0, 4]}, {shape: "0,16 -8,10 -8,0 0,-5 8,0 8,10 0,16", cord: ochre}], at: [128, 140], scale: 1.05}
  - {part: copper-grant, at: [[108, 208], [143, 208], [126, 186]]}
  - {figure: vishnusharman, at: [200, 150], scale: 1.04, pose: walk, lean: -10, nod: -18, eyes: closed, mouth: frown, near: {to: [154, 108], hand: open, angle: -110, turn: true}, far: heart}
