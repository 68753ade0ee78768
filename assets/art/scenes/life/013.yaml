description:
  en: A crow lets a gold chain fall into the hollow of a great tree, where a black cobra spreads his hood. A palace guard runs up with his staff raised.
  hi: कौवी बड़े पेड़ के कोटर में सोने की ज़ंजीर गिरा रही है, जहाँ काला नाग फन फैलाए बैठा है। महल का पहरेदार लाठी उठाए दौड़ा आ रहा है।
ground: ochre
layers:
  - {shape: "116,242! 134,220 138,150 142,90 130,40! 242,40! 238,120 238,210 246,242! z", fill: tawny}
  - {shape: "224,60 226,96; 210,58 210,84; 194,60 194,78; 232,206 234,234; 146,232 148,216; 170,238 171,230; 204,238 203,230", stroke: lac}
  - {shape: "112,-2! 118,30 150,50 200,56 242,52! 242,-2! z", fill: leaf}
  - {part: banyan-sprig, at: [[130, 16], [160, 14], [190, 14], [220, 14], [144, 36], [174, 34], [204, 34], [234, 34], [162, 54], [190, 56], [220, 56]], scale: 1.15}
  - {shape: "184,78! 220,110 233,176 220,222 160,224 143,176 150,110 z", fill: lac}
  - {shape: "184,86! 215,114 227,176 216,217 164,218 149,176 155,114 z", fill: red}
  - {part: cobra, at: [190, 214], flip: true, scale: [0.88, 0.95], color: pearl}
  - {shape: "152,88 168,92 178,106 174,118 161,115 153,102 152,88", pearls: ochre, width: 5}
  - {part: jewel, at: [177, 124], scale: 1.8}
  - {part: crow-flying, at: [127, 80], rotate: 12}
  - figure: man
    at: [60, 178]
    scale: 0.76
    pose: run
    lean: 8
    nod: -14
    cloth: red
    hat-color: beetle
    near: raise
    far: point-up
    holds: {part: staff, hand: near, scale: 0.6, rotate: -8, grip: [0, 10]}
