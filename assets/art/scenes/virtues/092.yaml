description:
  en: A merchant in a small boat reaches to add one more pot of gold to a towering heap.
  hi: छोटी-सी नाव में एक सेठ सोने के ऊँचे ढेर पर एक और घड़ा रखने को हाथ बढ़ा रहा है।
ground: red
sky: dusk
layers:
  - {part: water, at: [0, 186], scale: [1, 1.4]}
  - {shape: "100,180! 130,116 166,84 200,116 214,176! z", fill: ochre, pattern: p-dot}
  - {part: coins, at: [[132, 168], [166, 170], [194, 168], [148, 142], [184, 142], [166, 116]], scale: 2}
  - {figure: merchant, at: [66, 162], scale: 1, pose: half, lean: 8, nod: -10, hat-color: ochre, eyes: wide, near: heart, far: {to: [130, 98], hand: cup, angle: -10}, holds: {part: pot, scale: 1.4, rotate: 24, fill: pearl}}
  - {shape: "6,148! 40,168 120,176 200,172 234,150! 204,194 120,206 36,194 z", fill: beetle}
  - {shape: "30,174 60,182 120,186 190,182 212,174", pearls: pearl, width: 4}
