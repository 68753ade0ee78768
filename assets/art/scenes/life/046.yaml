description:
  en: A man runs for a dripping honeycomb, and his foot is already over the edge of a cliff. Below, Sanjaya points this out to blind King Dhritarashtra, who has sunk to the ground and lost his crown.
  hi: एक आदमी टपकते शहद के छत्ते की ओर दौड़ रहा है और उसका पैर खाई के ऊपर पहुँच चुका है। नीचे संजय यह बात अंधे राजा धृतराष्ट्र को समझाते हैं, जो धरती पर ढह गए हैं और जिनका मुकुट लुढ़क गया है।
ground: red
sky: day
horizon: 232
layers:
  - {shape: "-2,146! 70,142 136,146! 144,160! 136,176! 152,198! 148,216! 164,242! -2,242! z", fill: red}
  - {shape: "136,147! 143,160! 135,176! 151,198! 147,216! 163,242! 146,242! 134,210! 136,196! 124,174! z", fill: red-dark, stroke: none}
  - {part: crag, at: [[186, 252], [224, 246]]}
  - {spine: "246,70,5 214,52,3.6 176,46,2", fill: tawny}
  - {part: foliage, at: [232, 40], scale: 0.7}
  - {shape: "182,49! 216,56! 216,80 200,100 184,82 z", fill: ochre}
  - {shape: "188,58 212,62; 188,66 212,70; 190,75 210,78; 194,84 206,86", stroke: lac, width: 3.4, dash: "0 5"}
  - {shape: "200,104! 203,112 200,115 197,112 z", fill: ochre, at: [[0, 0], [0, 18]]}
  - {figure: man, at: [132, 104], scale: 0.66, feet: [[106, 148], [170, 146]], lean: 20, nod: -22, skin: tawny, cloth: ochre, hat-color: red, eyes: up, mouth: laugh, near: pump, far: {to: [178, 74], hand: spread}}
  - {figure: courtier, at: [118, 218], scale: 0.6, flip: true, pose: kneel, eyes: stern, mouth: speak, far: touch, near: point-up}
  - {figure: dhritarashtra, at: [38, 214], scale: 0.72, pose: kneel, hat: none, lean: 28, nod: 14, mouth: cry, far: {to: [84, 232], hand: spread}, near: heart}
  - {part: hat-crown, at: [36, 228], rotate: -70, scale: 0.7, fill: red, color: ochre}
