description:
  en: The king tumbles head first from a broken bridge towards the water, and his crown falls ahead of him.
  hi: राजा टूटे पुल से सिर के बल पानी की ओर गिर रहा है। उसका मुकुट उससे भी आगे गिर रहा है।
ground: lac
sky: dusk
layers:
  - {shape: "-2,120! 62,120! 50,134! 58,146! 30,166 24,242! -2,242! z", fill: saffron, pattern: p-brick}
  - {part: water, at: [0, 192], scale: [1, 1.3]}
  - {figure: king, at: [124, 102], scale: 0.98, pose: run, rotate: 118, hat: none, scarf: none, cloth: ochre, eyes: wide, near: wide, far: wide}
  - {part: hat-crown, at: [184, 118], rotate: 160, scale: 1.3, fill: beetle, color: ochre}
