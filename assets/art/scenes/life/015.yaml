description:
  en: A mouse gnaws through the cords that bind a tortoise. Beyond them the hunter runs towards a deer who plays dead with his tongue out, while a crow pretends to peck him.
  hi: चूहा कछुए के बंधन कुतर रहा है। पीछे शिकारी उस हिरन की ओर दौड़ रहा है जो जीभ निकाले मरने का नाटक कर रहा है, और कौआ उसे झूठ-मूठ चोंच मार रहा है।
ground: ochre
sky: dusk
land: grove
layers:
  - {part: tree-neem, at: [204, 156], scale: 0.85}
  - {shape: "-2,160! 50,154 120,152 190,156 242,158! 242,242! -2,242! z", fill: beetle}
  - {shape: "-2,206! 30,212 52,226 62,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {part: lotus, at: [20, 234]}
  - {part: deer-feigning, at: [180, 160], flip: true, scale: 0.86}
  - {part: crow, at: [184, 130], flip: true, rotate: -34, scale: 0.85}
  - {shape: "26,72 14,90 18,112 34,126", cord: lac}
  - {shape: "26,72 34,126"}
  - {figure: farmer, at: [52, 118], scale: 0.6, pose: run, lean: 14, cloth: red, hat-color: red, far: point, near: {to: [16, 102], hand: hold}}
  - {part: tortoise-walking, at: [102, 234], flip: true, scale: 1.65}
  - {shape: "82,176 88,202 100,222; 120,172 106,200 86,222; 136,184 130,204 126,222; 134,198 148,208 164,213", cord: pearl, width: 2.4}
  - {part: mouse, at: [194, 224], flip: true, scale: 1.25, fill: pearl, rotate: 4}
