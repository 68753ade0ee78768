description:
  en: By lamplight a mother sits on a cot with her newborn in one arm. With her other hand she holds a bowl of milk for a mongoose pup, and keeps her eye on him.
  hi: दीये की रोशनी में एक माँ खाट पर बैठी है और एक बाँह में अपने नवजात शिशु को लिए है। दूसरे हाथ से वह नेवले के बच्चे को दूध की कटोरी दे रही है और उस पर नज़र भी रखे है।
ground: ochre
layers:
  - {shape: "-2,20! 242,20! 242,226! -2,226! z", fill: ochre, pattern: p-buti, stroke: none}
  - {part: sky}
  - {shape: "14,226! 14,104! 18,84 32,76! 40,58 60,54! 74,40 96,40! 110,35 120,28! 130,35 144,40! 166,40 180,54! 200,58 208,76! 222,84 226,104! 226,226! z", fill: indigo}
  - {shape: "14,226! 14,104! 18,84 32,76! 40,58 60,54! 74,40 96,40! 110,35 120,28! 130,35 144,40! 166,40 180,54! 200,58 208,76! 222,84 226,104! 226,226!", cord: red, width: 6}
  - {shape: "14,226! 14,104! 18,84 32,76! 40,58 60,54! 74,40 96,40! 110,35 120,28! 130,35 144,40! 166,40 180,54! 200,58 208,76! 222,84 226,104! 226,226!", pearls: pearl, width: 3}
  - {shape: "-2,222! 242,222! 242,242! -2,242! z", fill: beetle, pattern: p-sprig}
  - {shape: "76,44 76,68! 63,94; 76,68 89,94", stroke: ochre}
  - {part: star, at: [[44, 104], [104, 60], [204, 104], [32, 128], [208, 134]], scale: 0.6}
  - {part: lamp, at: [76, 103], scale: 1.7}
  - {part: cot, at: [120, 238], scale: [1.22, 1]}
  - {part: mongoose-upright, at: [62, 199], scale: 0.88}
  - figure: lady
    at: [154, 157]
    scale: 1.32
    flip: true
    pose: sit
    cloth: red
    top-color: beetle
    hat-color: ochre
    lean: 5
    nod: 14
    mouth: smile
    near: cradle
    far: {to: [94, 164], hand: cup, angle: 0}
    holds:
      - {part: baby, hand: near, flip: true, grip: [1, 6], rotate: -14, scale: 1.05, fill: pearl, color: red}
      - {part: bowl, scale: 0.6}
