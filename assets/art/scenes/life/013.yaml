description:
  en: A crow lets a gold chain fall into the hollow of a great tree, where a black cobra spreads his hood. A palace guard runs up with his staff raised.
  hi: कौवी बड़े पेड़ के कोटर में सोने की ज़ंजीर गिरा रही है, जहाँ काला नाग फन फैलाए बैठा है। महल का पहरेदार लाठी उठाए दौड़ा आ रहा है।
ground: ochre
sky: day
land: wall
layers:
  - {shape: "116,242! 134,220 138,150 142,90 130,40! 242,40! 242,242! z", fill: tawny}
  - {shape: "210,58 210,84; 194,60 194,78; 232,206 234,234; 146,232 148,216; 170,238 171,230; 204,238 203,230", stroke: lac}
  - {shape: "112,-2! 118,30 150,50 200,56 242,52! 242,-2! z", fill: leaf}
  - {shape: "232,50 230,80 234,116; 222,52 221,72 224,92", cord: ochre, width: 1.4}
  - {part: banyan-sprig, at: [[130, 16], [160, 14], [190, 14], [220, 14], [144, 36], [174, 34], [204, 34], [234, 34], [162, 54], [190, 56], [220, 56]], scale: 1.15}
  - {shape: "180,84 206,92 220,124 233,170 226,214 194,226 156,218 144,180 150,144 154,104 z", fill: lac}
  - {shape: "180,90 202,97 214,126 227,170 221,211 194,220 160,213 150,180 156,144 159,108 z", fill: red}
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
