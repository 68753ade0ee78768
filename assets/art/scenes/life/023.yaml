description:
  en: At night Aruni has wedged himself into the gap in the bank of a flooded rice field, his back against one side and his feet against the other. He grits his teeth as the water piles up behind him.
  hi: रात में आरुणि पानी से भरे धान के खेत की टूटी मेड़ में अड़ा है, पीठ एक ओर और पैर दूसरी ओर। पीछे पानी चढ़ता जा रहा है और वह दाँत भींचे है।
ground: sage
sky: night
land: village
horizon: 56
layers:
  - {part: moon, at: [140, 20], scale: 0.6}
  - {shape: "-2,76! 242,76! 242,190! -2,190! z", fill: indigo, pattern: p-wave}
  - {shape: "-2,76 242,76", cord: tawny, width: 3}
  - {part: paddy, at: [[18, 104], [124, 100], [156, 106], [188, 100], [222, 106]], fill: sage, scale: 0.8}
  - {shape: "30,210! 34,140 70,128! 92,134 112,120! 134,132 156,120! 180,132 204,124! 210,210! z", fill: sky-light}
  - {shape: "-16,6 -8,-4 2,-8 9,-3 6,4 0,3 1,-2", cord: pearl, width: 2.6, at: [[104, 130], [132, 128], [160, 126], [188, 128], [146, 146]]}
  - {shape: "-2,126! 22,122 36,136 48,176 84,202 180,204! 196,170 198,126! 220,118 242,122! 242,216! 120,220 -2,216! z", fill: ochre-dark}
  - {shape: "-2,126! 22,120 35,134! 16,132 -2,138! z; 198,128! 220,116 242,120! 242,134! 220,130 z", fill: leaf}
  - {part: earth-clod, at: [[10, 166], [24, 192], [52, 212], [224, 162], [214, 190], [190, 214]]}
  - {figure: aruni, at: [112, 186], scale: 1.22, rotate: -30, feet: [[194, 186], [196, 160]], lean: -22, nod: 30, eyes: straining, cloth: pearl, pattern: p-buti, near: {to: [70, 206], hand: spread}, far: {to: [132, 128], hand: spread}}
  - {shape: "-4,-1 -1,-3 2,-1 5,0 2,3 -3,2 z", fill: slate, stroke: none, at: [[92, 170], [126, 190], [144, 178]]}
  - {spine: "134,208,1 128,220,2 138,230,2.4 130,244,3", fill: sky-light}
  - {part: paddy, at: [[20, 242], [60, 244], [190, 244], [220, 242]], scale: 0.8}
