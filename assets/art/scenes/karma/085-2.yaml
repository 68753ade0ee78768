description:
  en: Mallu wrings out your robe at the river and gives you a dry look. Behind him a crowd waits with joined palms.
  hi: मल्लू नदी पर आपका चोला निचोड़ते हुए आपको तिरछी नज़र से देखता है। पीछे भीड़ हाथ जोड़े इंतज़ार कर रही है।
ground: saffron
sky: day
horizon: 56
layers:
  - {figure: farmer, at: [[16, 100], [68, 100]], scale: 0.44, eyes: sad, near: joined, far: joined}
  - {figure: old-woman, at: [[40, 116], [92, 116]], scale: 0.44, eyes: sad, near: joined, far: joined}
  - {part: river, at: [0, 196]}
  - {part: boulder, at: [182, 238], scale: [3.6, 1.4]}
  - {spine: "108,204,9 114,176,4 132,162,4 152,170,4 150,196,8", fill: ochre, pattern: p-stripe}
  - {figure: farmer, at: [192, 156], scale: 0.95, flip: true, feet: [[202, 222], [166, 220]], lean: 16, nod: -10, skin: skin, cloth: pearl, hat-color: indigo, eyes: sly, far: {to: [120, 166], hand: clasp}, near: {to: [148, 166], hand: clasp}}
