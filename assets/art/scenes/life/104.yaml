description:
  en: Mudgala, a few gleaned ears of grain in his hand, declines the swan-borne car in which a messenger of the gods offers him a seat. Golden Mount Meru shines beyond.
  hi: हाथ में बीनी हुई बालियाँ लिए मुद्गल हंसों वाले विमान में बैठने से मना करते हैं, जिसमें देवदूत उन्हें बुला रहा है। पीछे सोने का मेरु पर्वत चमक रहा है।
ground: sage
sky: night
land: grove
horizon: 124
layers:
  - {part: mountain, at: [104, 78], scale: 0.52, fill: ochre, color: saffron}
  - {part: tree-cypress, at: [[84, 72], [124, 70]], scale: 0.28}
  - {part: cloud, at: [104, 80], scale: [0.8, 0.45], fill: pearl, color: sky}
  - {shape: "0,226! 120,222 240,228! 240,240! 0,240! z", fill: leaf}
  - {part: gleanings, at: [[82, 238], [104, 242]], scale: 0.8}
  - {shape: "138,62! 232,62! 232,160! 138,160! z", fill: red}
  - {shape: "146,56! 150,40 170,30 185,16! 200,30 220,40 224,56! z", fill: pearl, pattern: p-buti}
  - {part: bud, at: [185, 18]}
  - {shape: "136,54! 234,54! 240,63! 130,63! z", fill: ochre}
  - {shape: "131,64 239,64", pearls: pearl}
  - {part: pillar, at: [[140, 160], [230, 160]], scale: [0.7, 0.85]}
  - {shape: "146,154! 147,143 164,139 181,143 182,154! z", fill: ochre, pattern: p-buti}
  - {figure: god, at: [202, 146], scale: 0.74, flip: true, pose: half, cloth: sky, eyes: wide, nod: 6, far: {to: [164, 126], hand: open}}
  - {shape: "116,142! 130,154 238,154! 234,166 222,174! 140,174! 122,164 z", fill: beetle, pattern: p-sprig}
  - {shape: "116,142 130,154 238,154", cord: ochre, width: 3}
  - {shape: "126,168 130,190; 192,174 194,194", cord: red}
  - {part: goose, at: [[108, 186], [172, 190]], scale: 0.68, flip: true}
  - figure: sage
    at: [36, 158]
    scale: 0.92
    cloth: pearl
    hair: knot
    beard: short
    lean: 4
    nod: 6
    eyes: smiling
    far: {to: [80, 122], hand: open, angle: -80}
    near: {to: [16, 150], hand: hold}
    holds: {part: gleanings, hand: near, rotate: -6}
