description:
  en: Gopu holds out his hand to you, a ball in the other. Further down the lane a very small girl is waiting.
  hi: गोपू एक हाथ में गेंद लिए दूसरा आपकी ओर बढ़ाता है। गली में पीछे एक बहुत छोटी बच्ची इंतज़ार कर रही है।
ground: ochre
sky: day
land: village
horizon: 60
layers:
  - {part: clay-jar, at: [[222, 226], [204, 236]], scale: 0.7}
  - {figure: girl, at: [36, 176], scale: 0.9, eyes: sad, nod: 8, near: rest, far: chin}
  - {figure: child, at: [170, 166], scale: 1.45, flip: true, skin: tawny, lean: 8, eyes: smiling, mouth: speak, far: ask, near: shoulder, holds: {part: rose-apple, hand: near, fill: red, scale: 1.3, grip: [0, 4]}}
