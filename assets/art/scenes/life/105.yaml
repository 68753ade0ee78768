description:
  en: A golden door stands wide open on pure light, with rays streaming all round it. Below, Yajnavalkya shows King Janaka a snake’s empty skin lying on an anthill.
  hi: एक सुनहरा द्वार पूरा खुला है। भीतर बस उजाला है और चारों ओर किरणें फूट रही हैं। नीचे याज्ञवल्क्य राजा जनक को बाँबी पर पड़ी साँप की ख़ाली केंचुल दिखा रहे हैं।
ground: pearl
sky: false
layers:
  - {part: glory, at: [120, 112], scale: 1.75}
  - {shape: "212,112 185,177 120,204 55,177 28,112 55,47 120,20 185,47 z", fill: ochre}
  - {shape: "58,212! 58,80! 64,54 90,32 108,20 120,6! 132,20 150,32 176,54 182,80! 182,212! z", fill: red, pattern: p-sprig}
  - {shape: "70,212! 70,82! 76,60 98,42 110,34 120,24! 130,34 142,42 164,60 170,82! 170,212! z", fill: ochre}
  - {shape: "58,212! 58,80! 64,54 90,32 108,20 120,6! 132,20 150,32 176,54 182,80! 182,212!", pearls: pearl, width: 3}
  - {shape: "78,212! 78,88! 79,74 88,68! 91,56 102,52! 110,42 120,35! 130,42 138,52! 149,56 152,68! 161,74 162,88! 162,212! z", fill: pearl}
  - {part: glory, at: [120, 104], scale: 0.4, color: ochre}
  - {shape: "-2,212! 242,212! 242,242! -2,242! z", fill: beetle, pattern: p-sprig}
  - {shape: "78,212! 162,212! 186,242! 54,242! z", fill: ochre}
  - {group: &leaf [{shape: "-42,88! -76,70! -76,222! -42,212! z", fill: indigo}, {shape: "-47,92! -71,79! -71,215! -47,208! z", pearls: ochre}, {part: flower, at: [[-59, 104], [-59, 126], [-59, 148]], fill: ochre}], at: [120, 0]}
  - {group: *leaf, at: [120, 0], flip: true}
  - {part: sloughed-skin, at: [120, 240]}
  - {figure: yajnavalkya, at: [30, 216], scale: 0.66, pose: sit, far: point}
  - {figure: janaka, at: [208, 216], scale: 0.66, flip: true, pose: kneel, far: joined, near: joined}
