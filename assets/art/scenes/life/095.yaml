description:
  en: By day the old nun hands her pupil a ripe mango. By night the same girl lies asleep, and a second, huge mango floats in her dream.
  hi: दिन में वृद्ध संन्यासिनी अपनी शिष्या को पका आम देती हैं। रात में वही लड़की सोई है और उसके सपने में दूसरा, बहुत बड़ा आम तैर रहा है।
ground: saffron
sky: dawn
layers:
  - {shape: "132,-2! 242,-2! 242,242! 132,242! z", fill: indigo, stroke: none}
  - {part: hermitage, at: [20, 222], scale: [1, 1.45], fill: sky}
  - {part: sun, at: [108, 28], scale: 0.62}
  - {shape: "-2,222! 242,222! 242,242! -2,242! z", fill: beetle, pattern: p-sprig}
  - {shape: "132,0 132,222", pearls: pearl, width: 3}
  - {figure: nun, at: [18, 152], scale: 0.95, nod: 12, eyes: smiling, far: {to: [52, 150], hand: open}, near: heart}
  - {figure: nuns-pupil, at: [102, 180], scale: 1.15, flip: true, nod: 8, near: heart, far: {to: [70, 178], hand: cup, angle: 0}}
  - {part: ripe-mango, at: [66, 175], scale: 1.05}
  - {shape: "186,62! 206,58 218,72! 232,86 228,106! 230,128 212,136! 196,150 178,140! 154,140 148,122! 136,104 148,88! 152,68 170,66! 177,60 z", fill: sky}
  - {part: ripe-mango, at: [186, 134], scale: 1.9}
  - {part: halo, at: [164, 156], scale: 0.22, fill: sky}
  - {part: halo, at: [158, 174], scale: 0.14, fill: sky}
  - {part: moon, at: [160, 36], scale: 0.7}
  - {part: star, at: [[190, 38], [226, 156], [200, 170]]}
  - {part: bolster, at: [152, 216], scale: [1.1, 0.6]}
  - {figure: nuns-pupil, at: [192, 210], scale: 0.8, pose: sleep, mouth: smile, blanket: red}
