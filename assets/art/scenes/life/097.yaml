description:
  en: At dawn a bell hangs still in an empty circle, its last rings fading. The old nun has closed her eyes, and her pupil puts a finger to her own lips.
  hi: भोर में एक घंटी ख़ाली घेरे में थमी हुई है और उसकी आखिरी गूँज मिट रही है। वृद्ध संन्यासिनी ने आँखें मूँद ली हैं और शिष्या ने होंठों पर उँगली रख ली है।
ground: saffron
layers:
  - {part: sun, at: [122, 202], scale: 0.9}
  - {shape: "-2,112! 30,108 66,140 96,206 122,224 148,206 176,136 212,104 242,108! 242,242! -2,242! z", fill: leaf}
  - {shape: "120,26 170,46 190,96 170,146 120,166 70,146 50,96 70,46 120,26", stroke: pearl, width: 1.6, dash: "0 5"}
  - {shape: "120,33 165,51 183,96 165,141 120,159 75,141 57,96 75,51 120,33", stroke: pearl, width: 1, dash: "7 4"}
  - {shape: "120,40 176,96 120,152 64,96 z", fill: pearl}
  - {shape: "120,18 120,54", cord: red, width: 3}
  - {part: dawn-bell, at: [120, 60], scale: 1.4}
  - {figure: nun, at: [210, 240], scale: 1.3, flip: true, pose: half, eyes: closed, mouth: smile, near: heart, far: {to: [164, 210], hand: teach, angle: -70}}
  - {figure: nuns-pupil, at: [36, 234], scale: 1.55, pose: half, nod: -4, near: rest, far: {to: [70, 186], hand: point, angle: -105}}
