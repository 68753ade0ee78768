description:
  en: Prajapati speaks from a thundercloud. Below him the great grain jar stands open, and a woman pours grain from it into a neighbour's bowl.
  hi: प्रजापति गरजते बादल से बोल रहे हैं। नीचे अनाज का बड़ा मटका खुला है और एक स्त्री उसमें से पड़ोसी के कटोरे में अनाज उँडेल रही है।
ground: red
layers:
  - {shape: "90,26! 242,25! 242,116! 150,114 106,86 z", fill: sky, pattern: p-rain}
  - {part: lightning, at: [[36, 50], [116, 44]], scale: [1.1, 0.8]}
  - {part: cloud, at: [[44, 38], [122, 34]], scale: 0.85, fill: indigo}
  - {figure: prajapati, at: [182, 98], scale: 0.72, flip: true, pose: half, nod: 14, far: teach}
  - {part: cloud, at: [184, 112], scale: [1.25, 0.9], fill: indigo}
  - {shape: "0,226! 240,226! 240,240! 0,240! z", fill: leaf, pattern: p-dot}
  - {part: grain-jar, at: [34, 234], scale: [0.95, 1.35], fill: beetle}
  - {figure: woman, at: [80, 164], scale: 0.88, skin: skin, cloth: sky, lean: 4, nod: 10, eyes: smiling, far: {to: [126, 160], hand: cup}, near: {to: [106, 154], hand: cup}}
  - {shape: "140,164! 148,164! 156,202! 138,202! z", fill: ochre, pattern: p-dot}
  - {part: winnow, at: [122, 154], rotate: 24}
  - {figure: farmer, at: [196, 208], scale: 0.76, flip: true, pose: kneel, skin: skin, cloth: pearl, nod: -6, eyes: smiling, far: {to: [152, 212], hand: cup, angle: 0}, near: heart}
  - {part: bowl, at: [148, 210], scale: 0.9, fill: pearl}
