description:
  en: A young man climbs down a tree, hugging the trunk with one foot on a stump, and weeps at three turbans and the scattered books below. Far off, the lion is walking away.
  hi: एक युवक तने से लिपटा, एक पैर ठूँठ पर टिकाए पेड़ से उतर रहा है और नीचे पड़ी तीन पगड़ियों और बिखरी पोथियों को देखकर रोता है। दूर शेर चला जा रहा है।
ground: sage
sky: dusk
land: hills
horizon: 62
layers:
  - {part: lion-walking, at: [190, 120], scale: 0.5}
  - {spine: "60,76,6 96,56,4.6 136,50,3", fill: tawny}
  - {spine: "60,182,6 84,180,4.6 98,174,3.6!", fill: tawny}
  - {spine: "52,246,22 54,210,15 56,130,13 54,70,12 44,20,10", fill: tawny}
  - {shape: "46,236 48,190 47,150; 58,226 60,196; 50,120 50,84", stroke: tawny-dark, width: 2}
  - {part: foliage, at: [[10, 30], [136, 30], [52, 14], [96, 16]], scale: 1.15}
  - {figure: student, at: [98, 138], flip: true, look: back, feet: [[72, 208], [76, 175]], cloth: red, trim: ochre, pattern: p-dot, thread: false, eyes: weeping, nod: 18, lean: -2, near: {to: [66, 128], hand: clasp}, far: {to: [56, 82], hand: clasp}}
  - {part: fallen-turban, at: [180, 176], scale: 1.1, fill: pearl}
  - {part: fallen-turban, at: [136, 214], scale: 1.1, fill: saffron}
  - {part: fallen-turban, at: [212, 230], scale: 1.1, fill: indigo, flip: true}
  - {part: manuscript, at: [156, 238], rotate: 6, scale: 0.7}
  - {part: manuscript, at: [212, 196], rotate: -12, scale: 0.6}
