description:
  en: King Janaka spreads his empty hands. Behind him lies his whole realm, round as a map, with its city, fields and river. A visitor with a halo asks where it ends.
  hi: राजा जनक अपने ख़ाली हाथ फैलाए खड़े हैं। पीछे उनका पूरा राज्य गोल नक़्शे-सा फैला है, जिसमें नगर, खेत और नदी हैं। प्रभामंडल वाला एक आगंतुक पूछ रहा है कि वह कहाँ तक है।
ground: ochre
sky: day
land: wall
layers:
  - {shape: "240,124 212,190 146,218 80,190 52,124 80,58 146,30 212,58 z", fill: indigo, pattern: p-wave}
  - group:
    - {shape: "60,40! 232,40! 232,210! 60,210! z", fill: rose}
    - {shape: "60,150! 232,140! 232,210! 60,210! z", fill: leaf, pattern: p-sprig}
    - {shape: "176,144! 232,140! 232,170! 184,176! z", fill: saffron, pattern: p-dot}
    - {shape: "96,172! 146,170! 146,210! 90,210! z", fill: beetle, pattern: p-dot}
    - {spine: "60,140,5 100,150,5 150,140,5 180,152,5 186,182,6 206,200,7", fill: sky}
    - {part: domed-house, at: [[184, 96], [202, 100], [200, 142], [218, 140]], scale: 0.6, color: red}
    - {part: tree-mango, at: [[108, 104], [86, 116]], scale: 0.36}
    clip: "228,124 204,182 146,206 88,182 64,124 88,66 146,42 204,66 z"
  - {shape: "228,124 204,182 146,206 88,182 64,124 88,66 146,42 204,66 z", pearls: pearl, width: 3}
  - {shape: "-2,228! 242,228! 242,242! -2,242! z", fill: red, pattern: p-sprig}
  - {figure: janaka, at: [150, 148], flip: true, nod: 8, eyes: downcast, near: wide, far: wide}
  - {figure: student, at: [36, 166], scale: 0.86, skin: tawny, cloth: red, trim: pearl, halo: sky, eyes: smiling, lean: 6, near: joined, far: joined}
