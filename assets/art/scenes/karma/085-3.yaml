description:
  en: Isha points gently to one line in an open book. Behind her the teacher's seat under the tree is empty.
  hi: ईशा खुली पोथी की एक पंक्ति पर धीरे से उँगली रखती है। उसके पीछे पेड़ के नीचे गुरु का आसन ख़ाली है।
ground: saffron
sky: dawn
land: grove
horizon: 60
layers:
  - {part: tree-willow, at: [44, 150], scale: 0.9}
  - {shape: "6,146! 86,146! 86,162! 6,162! z", fill: pearl, pattern: p-buti}
  - {part: hide, at: [46, 144], scale: 0.6}
  - {part: lesson-stand, at: [104, 238], scale: 0.95}
  - {figure: woman, at: [186, 196], scale: 1.2, flip: true, pose: kneel, face: woman, hair: braid, cloth: pearl, top-color: leaf, trim: leaf, bangles: beads, necklace: rosary, lean: 10, mouth: speak, near: heart, far: {to: [126, 180], hand: point}}
