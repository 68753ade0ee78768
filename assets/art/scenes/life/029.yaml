description:
  en: The sun is high, but a student sleeps on under a red blanket, his book unopened beside the cot. The poet Bhartrihari wags a finger at him.
  hi: सूरज सिर पर आ गया है, पर विद्यार्थी लाल कंबल ओढ़े सो रहा है और खाट के पास पोथी बंद रखी है। कवि भर्तृहरि उँगली उठाकर उसे चेताते हैं।
ground: sage
sky: day
land: wall
horizon: 120
layers:
  - {part: sun, at: [116, 76], scale: 1.55}
  - {shape: "-2,204! 242,204! 242,242! -2,242! z", fill: indigo}
  - {figure: courtier, at: [208, 144], flip: true, lean: 10, nod: 20, cloth: beetle, top-color: beetle, hat-color: saffron, beard: short, far: {to: [164, 132], hand: point, angle: -70}, near: heart}
  - {part: cot, at: [98, 234], scale: [1.16, 1.1]}
  - {part: bolster, at: [28, 180], rotate: 70, scale: 1.1, fill: beetle}
  - {figure: student, at: [102, 172], pose: sleep, nod: 20, mouth: smile, blanket: red}
  - {shape: "66,238! 66,228! 130,228! 130,238! 122,238! 122,233! 74,233! 74,238! z", fill: tawny}
  - {part: manuscript, at: [98, 228], scale: 1.1}
