description:
  en: Blind King Dhritarashtra has sunk to the floor below his empty throne, and his crown has rolled away. Sanjaya kneels to him under a tree with every branch lopped.
  hi: अंधे राजा धृतराष्ट्र ख़ाली सिंहासन के नीचे फ़र्श पर ढह गए हैं और उनका मुकुट लुढ़क गया है। संजय उनके सामने घुटनों पर बैठे हैं; पीछे एक पेड़ है जिसकी सारी डालें कटी हैं।
ground: red
layers:
  - {shape: "146,24! 240,24! 240,220! 146,220! z", fill: sky}
  - {group: [{spine: "180,132,8 166,120,6 158,104,5!"}, {spine: "184,118,8 202,108,6 208,94,5 216,86,5!"}, {spine: "180,90,7 168,78,5 162,62,4.5!"}, {spine: "180,76,6 196,64,5 200,52,4!"}, {spine: "178,220,24 180,196,13 177,150,11 184,100,9 178,42,6!"}], at: [12, 0], fill: lac}
  - {shape: "166,105 174,102; 225,83 231,89; 170,63 178,61; 209,51 215,53; 185,42 195,42", cord: skin, width: 4}
  - {shape: "190,56 195,84; 199,96 195,126; 192,100 186,150; 192,72 191,92", stroke: tawny}
  - {part: niche, at: [[92, 100], [120, 100]], scale: 1.3}
  - {part: pillar, at: [146, 220], scale: [1.1, 1.75]}
  - {shape: "-2,20! 242,20! 242,30! -2,30! z", fill: pearl, pattern: p-stripe}
  - {part: parasol, at: [26, 120], color: beetle, rotate: 20}
  - {part: throne, at: [48, 178], scale: 0.9}
  - {shape: "0,178! 84,178! 84,198! 100,198! 100,220! 0,220! z", fill: indigo}
  - {shape: "0,216! 240,216! 240,240! 0,240! z", fill: leaf, pattern: p-dot}
  - {figure: dhritarashtra, at: [76, 198], pose: kneel, hat: none, lean: 36, nod: 4, mouth: frown, far: {to: [132, 220], hand: rest}, near: heart}
  - {part: hat-crown, at: [72, 222], rotate: -70, fill: red, color: ochre}
  - {figure: courtier, at: [205, 208], scale: 0.8, flip: true, pose: kneel, lean: 8, nod: 8, eyes: sad, far: ask, near: heart}
