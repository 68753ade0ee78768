description:
  en: Aruni, spattered with mud, bows to his teacher Dhaumya, who blesses him. Behind him the water bursts through the bank of the rice field.
  hi: कीचड़ से सना आरुणि अपने गुरु धौम्य को प्रणाम करता है और वे उसे आशीर्वाद देते हैं। उसके पीछे धान के खेत की मेड़ से पानी फूट निकला है।
ground: sage
layers:
  - {shape: "-2,34! 50,34 96,44 104,84! -2,84! z", fill: indigo, pattern: p-wave}
  - {part: paddy, at: [[14, 70], [46, 64], [78, 72]], fill: sage}
  - {shape: "-2,214! 60,206 130,208 176,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {shape: "18,80! 62,80! 82,120 112,170 132,216! -2,220! -2,160! 12,124 z", fill: pearl}
  - {shape: "24,82 18,136 4,200; 32,82 30,150 24,212; 40,82 44,150 46,212; 48,82 60,150 74,212; 56,82 78,140 116,212", stroke: sky, width: 3}
  - {part: earth-clod, at: [[-2, 84], [10, 96], [-6, 98], [2, 110], [108, 52], [110, 66], [108, 80], [88, 84], [72, 94], [94, 96]]}
  - {shape: "-16,6 -8,-4 2,-8 9,-3 6,4 0,3 1,-2", cord: sky, width: 2.4, at: [[10, 218], [36, 220], [62, 218], [112, 220], [136, 218]]}
  - {figure: aruni, at: [80, 156], scale: 1.02, lean: 52, nod: -14, near: joined, far: joined}
  - {shape: "-4,-1 -1,-3 2,-1 5,0 2,3 -3,2 z", fill: slate, at: [[92, 140], [73, 174], [90, 184], [72, 192], [71, 220], [90, 214]]}
  - {figure: dhaumya, at: [206, 142], scale: 1.15, flip: true, nod: 16, eyes: smiling, far: {to: [150, 88], hand: rest, angle: 0}, near: heart}
