description:
  en: Blind King Dhritarashtra has sunk to the floor below his empty throne, and his crown has rolled away. Sanjaya points up at a round picture of a man who runs for a honeycomb at the edge of a cliff.
  hi: अंधे राजा धृतराष्ट्र ख़ाली सिंहासन के नीचे फ़र्श पर ढह गए हैं और उनका मुकुट लुढ़क गया है। संजय ऊपर एक गोल चित्र दिखाते हैं, जिसमें एक आदमी खाई के कगार पर शहद के छत्ते की ओर दौड़ रहा है।
ground: red
layers:
  - {part: halo, at: [162, 78], scale: 1.7, fill: sky}
  - {shape: "119,94! 166,94! 160,102! 163,110! 154,123! 132,113 z", fill: lac}
  - {shape: "200,52 186,50 170,42", cord: tawny}
  - {shape: "174,47! 198,53! 197,72 186,84 175,70 z", fill: ochre}
  - {shape: "178,54 194,58; 178,61 195,65; 180,68 194,71; 183,75 190,77", stroke: lac, width: 3, dash: "0 4.4"}
  - {figure: man, at: [150, 72], scale: 0.3, pose: run, far: reach}
  - {part: parasol, at: [26, 120], color: beetle, rotate: 20}
  - {part: throne, at: [48, 178], scale: 0.9}
  - {shape: "0,178! 84,178! 84,198! 100,198! 100,220! 0,220! z", fill: indigo}
  - {shape: "0,216! 240,216! 240,240! 0,240! z", fill: leaf, pattern: p-dot}
  - {figure: dhritarashtra, at: [76, 198], pose: kneel, hat: none, lean: 36, nod: 4, mouth: frown, far: {to: [132, 220], hand: rest}, near: heart}
  - {part: hat-crown, at: [72, 222], rotate: -70, fill: red, color: ochre}
  - {figure: courtier, at: [205, 208], scale: 0.8, flip: true, pose: kneel, lean: 8, nod: 8, eyes: sad, far: point-up, near: heart}
