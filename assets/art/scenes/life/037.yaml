description:
  en: Aruni springs up out of the bank of the rice field, spattered with mud, and the water bursts through behind him. Far along the bank his teacher Dhaumya is calling.
  hi: कीचड़ से सना आरुणि धान के खेत की मेड़ से उठ खड़ा होता है और उसके पीछे पानी फूट पड़ता है। दूर मेड़ पर गुरु धौम्य उसे पुकार रहे हैं।
ground: sage
sky: monsoon
land: village
horizon: 54
layers:
  - {shape: "-2,72! 150,70! 176,150! -2,156! z", fill: indigo, pattern: p-wave}
  - {part: paddy, at: [[14, 100], [46, 96], [132, 98], [20, 136], [146, 132]], fill: sage, scale: 0.8}
  - {shape: "148,68! 158,68! 196,130 242,140! 242,172! 130,176! 126,150! 168,144! z; -2,150! 36,148! 32,176! -2,178! z", fill: ochre-dark}
  - {part: tree-palm, at: [226, 136], scale: 0.72}
  - {figure: dhaumya, at: [200, 112], scale: 0.5, flip: true, mouth: gasp, lean: 6, far: sip, near: hold, holds: {part: staff, hand: near, scale: 0.45}}
  - {shape: "36,146! 126,148! 140,190 176,242! -2,242! 18,196 z", fill: pearl}
  - {shape: "46,150 34,196 16,238; 62,150 56,200 48,240; 84,150 86,200 88,240; 104,150 114,200 126,240; 118,152 130,196 156,240", stroke: sky, width: 3}
  - {shape: "-16,6 -8,-4 2,-8 9,-3 6,4 0,3 1,-2", cord: sky, width: 2.6, at: [[14, 232], [44, 236], [130, 236], [164, 232]]}
  - {part: earth-clod, at: [[16, 196], [160, 200], [184, 222]], rotate: 30, scale: 0.8}
  - {figure: aruni, at: [84, 154], scale: 1.02, feet: [[50, 222], [140, 190]], lean: 12, nod: -12, eyes: laughing, cloth: red, near: joined, far: joined}
  - {shape: "-4,-1 -1,-3 2,-1 5,0 2,3 -3,2 z", fill: slate, stroke: none, at: [[86, 140], [76, 176], [108, 164], [92, 120]]}
