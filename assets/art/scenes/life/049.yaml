description:
  en: At dusk a woman leans from her lamplit doorway and ladles rice on to a big green leaf. A dusty traveller sits before it, his staff and bundle behind him.
  hi: साँझ को एक स्त्री दीये से रोशन दरवाज़े से झुककर बड़े हरे पत्ते पर भात परोस रही है। धूल से सना एक राही सामने बैठा है; उसकी लाठी और गठरी पीछे रखी हैं।
ground: red
sky: false
layers:
  - {shape: "0,0! 240,0! 240,30! 120,30! 120,240! 0,240! z", fill: indigo}
  - {part: moon, at: [88, 72], scale: 0.8}
  - {part: star, at: [[56, 50], [96, 112], [24, 64]], scale: 0.7}
  - {shape: "134,222! 134,100 148,74 180,58! 212,74 226,100 226,222! z", fill: ochre, pearls: pearl, width: 4}
  - {shape: "122,24! 242,24! 242,52! 106,52! z", fill: ochre, pattern: p-stripe}
  - {part: lamp, at: [[133, 74], [227, 74]], scale: 1.2}
  - {shape: "0,218! 240,218! 240,240! 0,240! z", fill: lac}
  - {shape: "10,220 18,86", cord: tawny, width: 3}
  - {shape: "16,106! 9,97! 16,100! 25,96! 20,106! 29,120 22,134 6,132 4,118 z", fill: red, pattern: p-dot}
  - {figure: man, at: [46, 194], scale: 0.92, pose: sit, hat: wrap, hat-color: sky, beard: short, nod: -8, near: joined, far: joined}
  - {figure: woman, at: [190, 148], flip: true, cloth: beetle, top-color: red, lean: 22, eyes: smiling, far: {to: [136, 160], hand: hold}, near: heart}
  - {shape: "144,154 116,176", cord: ochre}
  - {shape: "102,174! 110,168 120,174! 111,182 z", fill: pearl}
  - {shape: "108,184 108,204; 113,186 114,204", stroke: pearl, width: 2, dash: 0 4}
  - {shape: "66,230! 90,215 140,214 170,226! 140,237 92,238 z", fill: beetle}
  - {shape: "66,230 178,226", stroke: sage, width: 1.2}
  - {shape: "90,228! 98,212 112,203 126,212 134,227! z", fill: pearl}
  - {shape: "102,222 106,213 114,210; 110,223 116,216 126,221", stroke: tawny, dash: 2 3}
  - {part: coins, at: [146, 227], scale: 0.9}
