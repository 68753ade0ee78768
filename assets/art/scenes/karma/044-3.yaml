description:
  en: Yusuf shows you an idle loom, but his eye strays to your young apprentice, who is gazing at it.
  hi: यूसुफ़ आपको ख़ाली पड़ा करघा दिखाते हैं, पर उनकी नज़र आपके शागिर्द पर है, जो उसी को ताक रहा है।
ground: red
land: room
layers:
  - {shape: "-2,214! 242,214! 242,242! -2,242! z", fill: ochre-dark}
  - {part: loom, at: [112, 226], scale: 1.2}
  - {figure: student, at: [34, 168], scale: 0.8, mark: none, thread: false, eyes: up, near: heart}
  - {figure: courtier, at: [198, 148], flip: true, face: man, beard: short, earring: none, hat: wrap, hat-color: pearl, cloth: beetle, eyes: smiling, far: ask}
