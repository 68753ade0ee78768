description:
  en: Beside the lotus pond a mother holds out a big red crab to her son, who has his bundle ready for the road and stares at it.
  hi: कमल के तालाब के पास एक माँ अपने बेटे को बड़ा लाल केकड़ा थमा रही है। सफ़र की गठरी लिए खड़ा बेटा उसे अचरज से देखता है।
ground: ochre
layers:
  - {part: plantain, at: [8, 212], scale: 1.2}
  - {shape: "116,64 162,110 116,156 70,110 z", fill: pearl}
  - {shape: "116,64 162,110 116,156 70,110 z", pearls: beetle, width: 3}
  - {shape: "-2,242! -2,208! 40,210 120,186 200,210 242,208! 242,242! z", fill: leaf}
  - {shape: "72,242! 84,212 120,198 152,212 164,242! z", fill: indigo, pattern: p-wave}
  - {part: lotus, at: [118, 222], scale: 1.5}
  - {part: pad, at: [[98, 232], [140, 232]]}
  - {figure: old-woman, at: [44, 150], cloth: indigo, hat-color: indigo, mouth: smile, near: warn, far: {to: [105, 137], hand: cup, angle: 0}}
  - {part: crab, at: [114, 135], scale: 1.1}
  - {shape: "198,110 232,76", cord: tawny, width: 2.4}
  - {shape: "226,82! 237,96 236,114 220,116 215,98 z; 226,82! 218,76! 224,72 z", fill: beetle, pattern: p-dot}
  - {figure: student, at: [188, 150], flip: true, eyes: wide, nod: 8, lean: -3, hair: tuft, cloth: pearl, trim: red, top: shawl, top-color: red, near: {to: [204, 106], hand: hold}, far: {to: [142, 150], hand: cup, angle: -10}}
