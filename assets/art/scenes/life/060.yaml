description:
  en: Two equal heaps of pots, cloth, grain and gold stand in the courtyard, one before Maitreyi and one before Katyayani. Between them Yajnavalkya keeps only a stick.
  hi: आँगन में बरतन, कपड़े, अनाज और सोने के दो बराबर ढेर लगे हैं, एक मैत्रेयी के आगे और एक कात्यायनी के आगे। बीच में खड़े याज्ञवल्क्य के पास बस एक लाठी है।
ground: red
sky: dawn
land: wall
layers:
  - {shape: "-2,192! 242,192! 242,242! -2,242! z", fill: indigo, pattern: p-sprig}
  - {part: gate, at: [120, 194], scale: [1.12, 1.1], fill: sky}
  - {figure: maitreyi, at: [30, 152], scale: 0.9, far: chin, near: rest}
  - {figure: katyayani, at: [210, 152], scale: 0.9, flip: true, far: point-down, near: hip, nod: 10, skin: tawny}
  - {part: household-heap, at: [48, 237], scale: 1.06}
  - {part: household-heap, at: [192, 237], scale: 1.06, flip: true}
  - {figure: yajnavalkya, at: [116, 146], eyes: smiling, far: {elbow: [22, -10], wrist: [40, -24], hand: hold}, near: {to: [74, 146], hand: open, turn: true}, holds: {part: staff, fill: pearl, rotate: 8}}
