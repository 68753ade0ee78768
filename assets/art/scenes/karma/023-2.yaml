description:
  en: On a cold night your thin old teacher holds out his only blanket, hugging himself with the other arm. His teeth are chattering.
  hi: ठंडी रात में दुबले बूढ़े गुरुजी अपना इकलौता कंबल बढ़ा रहे हैं और दूसरी बाँह से ख़ुद को सिकोड़े हैं। उनके दाँत बज रहे हैं।
ground: sage
sky: night
land: grove
horizon: 80
layers:
  - {part: moon, at: [130, 26], scale: 0.7}
  - {shape: "84,146! 104,158 116,216! 86,224 56,214! 68,160 z", fill: red, pattern: p-sprig}
  - {figure: vishnusharman, at: [166, 200], scale: 1.4, flip: true, pose: sit, top: none, beard: none, eyes: smiling, mouth: grit, near: heart, far: {to: [86, 150], hand: clasp}}
  - {shape: "200,120 205,126 200,132 205,138; 206,164 211,170 206,176 211,182", stroke: pearl, width: 1.4}
  - {part: clay-lamp, at: [28, 230], scale: 1.5}
