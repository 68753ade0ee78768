description:
  en: A merchant tells of a hawk flying off with a boy, and the judge laughs. Below the judge hang the great iron scales, with a mouse in each pan.
  hi: एक व्यापारी लड़के को उड़ा ले जाते बाज़ का किस्सा सुनाता है और न्यायाधीश हँस पड़ता है। नीचे लोहे का बड़ा तराज़ू टँगा है, जिसके दोनों पलड़ों में एक-एक चूहा है।
ground: ochre
sky: day
land: wall
layers:
  - {shape: "-2,196! 100,196! 100,242! -2,242! z", fill: indigo, pattern: p-sprig}
  - {shape: "114,30 152,72 114,114 76,72 z", fill: sky}
  - {shape: "114,30 152,72 114,114 76,72 z", pearls: pearl}
  - {figure: child, at: [114, 91], scale: 0.36, pose: run, near: raise, far: raise, eyes: wide}
  - {part: hawk, at: [114, 58], scale: 0.7}
  - {shape: "88,142! 242,142! 242,242! 88,242! z", fill: pearl}
  - {shape: "91,146 91,242", stroke: red, width: 4}
  - {shape: "84,134! 242,134! 242,146! 84,146! z", fill: red, pattern: p-sprig}
  - {part: bolster, at: [224, 116]}
  - {figure: courtier, at: [194, 110], scale: 0.82, flip: true, pose: sit, lean: -6, nod: -14, eyes: smiling, beard: long, hair-color: pearl, beard-color: pearl, hat-color: beetle, near: rest, far: {to: [158, 112], hand: open}}
  - {part: mouse, at: [[127, 223], [199, 215]], scale: 0.8, fill: tawny}
  - {part: iron-scales, at: [164, 136]}
  - {figure: merchant, at: [42, 156], scale: 0.93, cloth: rose, mouth: smile, nod: -4, near: hang, far: {to: [92, 118], hand: cup, angle: -20}}
