description:
  en: A traveller sleeps on a veranda with birds on its roof. In the yard an old woman feeds the cow and an old man scatters rice for a line of ants, while a mouse sits on the grain jar.
  hi: बरामदे में एक राही सो रहा है और छप्पर पर चिड़ियाँ बैठी हैं। आँगन में बूढ़ी स्त्री गाय को खिला रही है, बूढ़ा चींटियों की क़तार को चावल डाल रहा है और अनाज के मटके पर चूहा बैठा है।
ground: sage
sky: dusk
land: grove
layers:
  - {shape: "70,74! 232,74! 232,118! 70,118! z", fill: indigo}
  - {shape: "72,74 72,118; 230,74 230,118", cord: red, width: 4}
  - {shape: "56,78! 84,52! 218,52! 244,78! z", fill: ochre, pattern: p-stripe}
  - {shape: "62,114! 240,114! 240,124! 62,124! z", fill: red, pattern: p-brick}
  - {part: bird, at: [128, 52], scale: 0.42, fill: saffron, color: lac}
  - {part: bird, at: [172, 52], scale: 0.42, flip: true}
  - {part: bolster, at: [94, 106], scale: [1.1, 0.55]}
  - {figure: man, at: [154, 102], scale: 0.7, pose: sleep, blanket: rose, mouth: smile, hat-color: ochre}
  - {part: tree-mango, at: [34, 220], scale: [0.85, 1.35]}
  - {shape: "0,220! 240,220! 240,240! 0,240! z", fill: ochre}
  - {part: cow, at: [42, 220], scale: 0.64}
  - {figure: old-woman, at: [130, 170], scale: 0.62, flip: true, cloth: red, far: {to: [104, 180], hand: cup, angle: 0}, eyes: smiling, holds: {part: sprig, fill: beetle, color: ochre, rotate: 40}}
  - {part: grain-jar, at: [220, 220], scale: [0.54, 0.62], fill: lac}
  - {part: mouse, at: [220, 172], scale: 0.55, flip: true}
  - {figure: old-man, at: [166, 197], scale: 0.76, pose: kneel, lean: 14, nod: 14, eyes: smiling, far: {to: [196, 212], hand: loose}}
  - {shape: "196,222 196,234; 201,222 206,236", stroke: pearl, width: 2, dash: 0 4}
  - {part: marching-ant, at: [[26, 236], [58, 236], [90, 236], [122, 236], [154, 236], [184, 236]], scale: 1.1, flip: true}
