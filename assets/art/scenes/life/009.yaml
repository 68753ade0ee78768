description:
  en: A red-faced monkey in a tree drops dark rose-apples into the open jaws of a crocodile on the sand. The crocodile's wife watches from the waves.
  hi: लाल मुँह वाला बंदर पेड़ से जामुन गिरा रहा है और रेत पर लेटा मगरमच्छ मुँह खोले उन्हें लपक रहा है। मगरमच्छ की पत्नी लहरों में से देख रही है।
ground: ochre
sky: day
land: hills
layers:
  - {shape: "-2,150! 50,142 110,152 170,172 244,186! 244,210! -2,210! z", fill: skin}
  - {part: tree-palm, at: [26, 142], scale: 0.6}
  - {shape: "244,14! 160,16 126,40 122,80 146,108 196,118 244,116! z", fill: leaf}
  - {shape: "210,206! 222,180 222,142 202,125 154,122! 154,117! 204,112 225,112! 230,70! 242,70! 242,206! z", fill: tawny}
  - {part: rose-apple-bunch, at: [[164, 16], [138, 24], [122, 44], [122, 68], [146, 44], [214, 22], [234, 40], [214, 48], [232, 66], [190, 10]], fill: beetle}
  - {spine: "202,106,3 210,130,3 206,154,2.6 194,166,2.4 188,156,2", fill: tawny}
  - {spine: "180,68,5 164,86,4 148,96,3", fill: tawny}
  - {part: hand-loose, at: [149, 95], flip: true, rotate: -30, color: red, scale: 0.9}
  - {part: monkey, at: [192, 114], flip: true, scale: 0.9, rotate: -6}
  - {shape: "96,166! 110,164! 116,184! 102,189! z", fill: beetle}
  - {part: crocodile-trunk, at: [72, 177], scale: 0.78}
  - {part: crocodile-head, at: [108, 174], rotate: -32, scale: 0.85}
  - {part: rose-apple, at: [[138, 112], [150, 124], [151, 140]], scale: 1.3}
  - {part: water, at: [0, 200]}
  - {part: crocodile, at: [176, 236], flip: true, scale: 0.85, fill: sage}
  - {shape: "139,224 142,234 140,244", pearls: pearl, width: 3.4}
  - {part: lotus, at: [[24, 228], [56, 232]]}
