description:
  en: A king rides with his nose in the air and his eyes shut, past a small girl who tries to warn him.
  hi: एक राजा नाक ऊँची किए, आँखें मूँदे घोड़े पर जा रहा है। एक छोटी लड़की उसे सावधान करना चाहती है।
ground: red
sky: day
land: village
layers:
  - {shape: "-2,204! 242,204! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {part: horse, at: [108, 216], scale: 1.05, flip: true}
  - {figure: king, at: [118, 120], scale: 0.8, flip: true, pose: ride, lean: -10, nod: -24, cloth: ochre, scarf: beetle, eyes: closed, near: hip}
  - {figure: girl, at: [218, 176], scale: 0.85, flip: true, cloth: sky, nod: -14, eyes: wide, far: point-up}
