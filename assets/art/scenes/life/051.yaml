description:
  en: A huge horned asura has laid down his club, and kneels in the rain holding his palm over a small wet bird. Prajapati looks on and blesses him.
  hi: सींगों वाला एक विशाल असुर गदा नीचे रखकर बारिश में घुटनों पर बैठा है और एक भीगी नन्ही चिड़िया पर हथेली की छाया किए है। प्रजापति देखते हुए आशीर्वाद दे रहे हैं।
ground: red
sky: false
layers:
  - {shape: "0,0! 240,0! 240,222! 0,222! z", fill: red, pattern: p-rain, stroke: none}
  - {shape: "66,150! 110,150! 124,222! 52,222! z", fill: ochre-light, stroke: none}
  - {shape: "0,0! 240,0! 240,16! 0,16! z", fill: indigo}
  - {part: cloud, at: [[30, 16], [120, 14], [210, 10]], scale: 1.15, fill: indigo}
  - {figure: prajapati, at: [32, 120], scale: 0.58, pose: sit, far: bless, nod: 8, eyes: smiling}
  - {part: lotus, at: [32, 153], scale: [2, 1.2], fill: rose, color: red}
  - {shape: "0,218! 240,218! 240,240! 0,240! z", fill: indigo, pattern: p-wave}
  - {figure: asura, at: [184, 180], scale: 1.3, flip: true, pose: kneel, hair-color: ink, lean: 14, nod: 10, eyes: smiling, far: {to: [88, 146], hand: rest, angle: 0}, near: heart}
  - {part: bird, at: [90, 218], scale: 0.82, fill: sky, color: indigo}
  - {part: mace, at: [150, 230], rotate: -90, scale: [1.1, 1.5]}
