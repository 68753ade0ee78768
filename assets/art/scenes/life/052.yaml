description:
  en: Pale Prince Duryodhana broods in his chariot, and his uncle Shakuni leans close, holding up two dice. Beside the road a fish lies in the last of a cracked, drying pool.
  hi: पीला पड़ा दुर्योधन रथ में उदास बैठा है और मामा शकुनि दो पासे उठाए उसके कान के पास झुके हैं। रास्ते के किनारे सूखते, दरकते तालाब के बचे पानी में एक मछली पड़ी है।
ground: ochre
sky: day
land: crags
horizon: 140
layers:
  - {part: sun, at: [80, 86], scale: 0.7, fill: saffron}
  - {part: horse, at: [64, 180], scale: 0.72, flip: true, fill: slate}
  - {figure: duryodhana, at: [152, 122], scale: 0.86, flip: true, pose: half, skin: pearl-dark, cloth: red, eyes: sad, lean: 8, nod: 14, far: chin, near: rest, scarf: none}
  - {figure: shakuni, at: [200, 124], scale: 0.86, flip: true, pose: half, lean: 10, eyes: sly, mouth: speak, far: {to: [164, 96], hand: rest}, near: {to: [224, 92], hand: cup, turn: true}}
  - {part: long-die, at: [[219, 76], [229, 78]], rotate: 100, scale: 0.95}
  - {part: chariot, at: [172, 182], scale: 1.1, flip: true, color: red}
  - {shape: "-2,184! 60,180 130,184 200,180 242,182! 242,242! -2,242! z", fill: tawny}
  - {shape: "80,208! 62,202! 54,182; 62,202! 40,208! 24,196! 0,200; 24,196! 20,183; 40,208! 30,222! 0,220; 30,222! 24,240; 80,218! 58,222! 52,240; 58,222! 40,208; 160,208! 180,202! 186,181; 180,202! 200,212! 220,198! 240,202; 220,198! 216,182; 200,212! 210,226! 240,222; 210,226! 206,240; 160,218! 178,224! 174,240; 178,224! 200,212; 104,200! 96,193! 100,183; 140,200! 148,192! 144,184; 110,226! 102,240; 140,226! 146,240", stroke: lac, width: 1.5}
  - {shape: "74,214 88,200 110,199 136,195 164,208 152,220 142,230 112,228 90,229 z", fill: indigo, pattern: p-wave}
  - {shape: "100,214! 112,205 128,208! 140,202! 137,212! 142,219! 128,215! 114,220 z", fill: rose, pattern: p-dot}
  - {part: beast-eye, at: [108, 212], scale: 0.5, flip: true}
