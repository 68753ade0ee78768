description:
  en: An ascetic sits with closed eyes among snowy peaks. He has only a water pot beside him.
  hi: बर्फ़ीली चोटियों के बीच एक तपस्वी आँखें मूँदे बैठे हैं। उनके पास बस एक कमंडल है।
ground: sky
layers:
  - {part: snow-peak, at: [[34, 78], [204, 66]], scale: 1.5}
  - {part: hill, at: [120, 40], scale: [0.8, 1], fill: indigo}
  - {shape: "-2,200! 120,186 242,200! 242,242! -2,242! z", fill: rose, pattern: p-dot}
  - {figure: sage, at: [118, 164], scale: 1.08, pose: meditate, cloth: saffron, hair-color: pearl}
  - {part: water-pot, at: [196, 200], scale: 1.15}
