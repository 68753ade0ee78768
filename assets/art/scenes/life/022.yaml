description:
  en: A young man lets himself down from a tree and looks sadly at three turbans and the scattered books on the ground. The lion is walking away over the hill.
  hi: एक युवक पेड़ से उतरते हुए ज़मीन पर पड़ी तीन पगड़ियों और बिखरी पोथियों को उदास होकर देखता है। शेर टीले के पार चला जा रहा है।
ground: sage
layers:
  - {shape: "40,242! 92,178 146,141 242,130! 242,242! z", fill: indigo}
  - {part: lion-walking, at: [182, 141], scale: 0.6, rotate: -5}
  - {shape: "6,244! 12,170 13,100 8,40! 22,40! 28,68! 48,50 90,43 132,42! 132,47! 90,51 54,59 32,86 30,150 32,208! 52,214 86,214! 86,220! 54,223 35,222! 40,244! z", fill: tawny}
  - {shape: "20,110 22,140 19,180; 25,190 24,230; 14,200 14,226", stroke: lac, width: 0.5}
  - {part: crown, at: [[14, 40], [62, 22], [134, 36]], scale: 0.85}
  - {figure: student, at: [70, 134], pose: dance, cloth: red, trim: ochre, pattern: p-dot, thread: false, eyes: weeping, nod: 20, lean: 4, near: {to: [42, 62], hand: hold}, far: {to: [120, 132], hand: open}}
  - {part: fallen-turban, at: [186, 174], scale: 1.2, fill: pearl}
  - {part: fallen-turban, at: [136, 206], scale: 1.2, fill: saffron}
  - {part: fallen-turban, at: [208, 232], scale: 1.2, fill: rose, flip: true}
  - {part: manuscript, at: [124, 234], rotate: 6, scale: 0.8}
  - {part: manuscript, at: [212, 196], rotate: -12, scale: 0.7}
