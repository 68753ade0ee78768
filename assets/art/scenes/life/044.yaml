description:
  en: Prajapati speaks from a thundercloud. Below him the great grain jar stands open, and a woman pours grain from it into a neighbour's bowl.
  hi: प्रजापति गरजते बादल से बोल रहे हैं। नीचे अनाज का बड़ा मटका खुला है और एक स्त्री उसमें से पड़ोसी के कटोरे में अनाज उँडेल रही है।
ground: red
sky: monsoon
land: village
horizon: 96
layers:
  - {part: lightning, at: [[40, 20], [112, 26]], scale: [1.1, 0.9]}
  - {figure: prajapati, at: [178, 84], scale: 0.66, flip: true, pose: half, nod: 14, mouth: gasp, far: teach}
  - {part: cloud, at: [180, 96], scale: [1.15, 0.8], fill: sky-dark}
  - {part: grain-jar, at: [30, 234], scale: [0.9, 1.25], fill: beetle}
  - {part: boulder, at: [16, 240], fill: slate-light, color: slate}
  - {figure: woman, at: [80, 166], scale: 0.84, skin: skin, cloth: sky, lean: 8, nod: -14, look: ahead, eyes: up, far: {to: [126, 160], hand: cup}, near: {to: [106, 156], hand: cup}}
  - {shape: "140,164! 148,164! 156,202! 138,202! z", fill: ochre, pattern: p-dot}
  - {part: winnow, at: [122, 154], rotate: 24}
  - {figure: farmer, at: [196, 208], scale: 0.76, flip: true, pose: kneel, skin: skin, cloth: pearl, nod: -6, eyes: laughing, far: {to: [152, 212], hand: cup, angle: 0}, near: heart}
  - {part: bowl, at: [148, 210], scale: 0.9, fill: pearl}
