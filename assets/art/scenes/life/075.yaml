description:
  en: On his terrace King Janaka sings with his eyes closed, while flames curl in an imagined cloud above the roofs of Mithila. His minister, accounts in hand, looks round in alarm.
  hi: छत पर राजा जनक आँखें मूँदे गा रहे हैं और मिथिला के ऊपर कल्पना के बादल में लपटें उठ रही हैं। बही लिए खड़े मंत्री घबराकर पीछे देख रहे हैं।
ground: leaf
sky: dusk
layers:
  - {shape: "112,104! 100,84 112,66! 112,42 134,36! 152,20 174,28! 200,22 214,38! 236,48 234,72! 238,98 220,110! 200,124 176,118! 150,124 134,116! 118,116 z", fill: pearl}
  - {part: halo, at: [[88, 106], [97, 101]], scale: 0.1, fill: pearl}
  - {part: flame, at: [[134, 100], [208, 100]], scale: 1.8}
  - {part: flame, at: [171, 98], scale: [2.4, 2.2]}
  - {part: domed-house, at: [[140, 114], [202, 114], [171, 116]], scale: 0.86, fill: sky, color: pearl}
  - {part: domed-house, at: [[200, 192], [227, 184]], fill: rose}
  - {shape: "186,190! 242,190! 242,242! 186,242! z", fill: tawny, pattern: p-brick}
  - {part: domed-house, at: [[202, 240], [229, 232]], scale: 1.05}
  - {shape: "-2,220! 184,220! 184,242! -2,242! z", fill: red, pattern: p-brick}
  - {shape: "-2,214! 188,214! 188,221! -2,221! z", fill: pearl, pattern: p-stripe}
  - {part: bolster, at: [16, 192], scale: 1.15}
  - {part: hall, at: [30, 214], scale: [0.85, 1], fill: saffron}
  - {figure: janaka, at: [50, 178], scale: 1.08, pose: sit, eyes: closed, mouth: laugh, nod: -12, near: ear, far: {to: [106, 136], hand: open, angle: -45}}
  - {figure: courtier, at: [156, 192], scale: 0.72, flip: true, pose: kneel, look: back, eyes: wide, nod: -16, cloth: ochre, top-color: ochre, hat-color: red, far: offer, near: heart, holds: {part: manuscript}}
