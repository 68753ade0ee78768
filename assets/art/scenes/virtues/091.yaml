description:
  en: At the door of his house a merchant hands a great key to the ferryman.
  hi: अपने घर के दरवाज़े पर एक सेठ माँझी को बड़ी-सी चाबी सौंप रहा है।
ground: ochre
sky: day
land: wall
layers:
  - {shape: "-2,208! 242,208! 242,242! -2,242! z", fill: indigo, pattern: p-buti}
  - {part: gate, at: [196, 210], scale: [1.15, 1.08], fill: red}
  - {figure: farmer, at: [44, 152], scale: 0.88, lean: 6, hat-color: red, eyes: smiling, near: heart, far: {to: [100, 146], hand: cup, angle: 0}}
  - {shape: "122,92 122,140; 122,137 108,137; 122,127 111,127", cord: indigo, width: 5}
  - {shape: "122,66 136,80 122,94 108,80 z", fill: indigo}
  - {shape: "122,73 129,80 122,87 115,80 z", fill: ochre}
  - {figure: merchant, at: [182, 150], scale: 0.9, flip: true, eyes: smiling, near: hip, far: {to: [125, 110], hand: hold}}
