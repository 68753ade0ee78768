description:
  en: The sage Angiras keeps one hand on a great heap of books and points with the other to one clear light in the night sky. The rich Shaunaka, on his knees, gapes up at it.
  hi: ऋषि अंगिरा एक हाथ पोथियों के बड़े ढेर पर रखे, दूसरे से रात के आकाश में चमकती एक ज्योति दिखाते हैं। धनी शौनक घुटनों पर बैठे, मुँह खोले उसे देख रहे हैं।
ground: red
sky: night
land: grove
horizon: 96
layers:
  - {part: glory, at: [128, 36], scale: 0.36, fill: pearl, color: ochre}
  - {part: lamp, at: [128, 44], scale: 1.4}
  - {part: rug, at: [56, 230], fill: leaf, color: ochre}
  - {part: manuscript-stack, at: [[214, 238], [214, 184]], scale: 0.95}
  - {figure: angiras, at: [160, 158], scale: 0.98, flip: true, lean: -12, nod: -14, eyes: up, far: {to: [132, 74], hand: point, angle: -78}, near: {to: [206, 128], hand: rest, turn: true, angle: 180}}
  - {figure: shaunaka, at: [54, 198], scale: 0.98, pose: kneel, lean: -8, nod: -28, eyes: up, mouth: gasp, near: heart, far: {to: [100, 176], hand: spread}}
