description:
  en: The bowstring has snapped and the great bow has sprung straight, knocking the jackal on to his back. The boar and the deer lie untouched.
  hi: डोरी टूट गई है और बड़ा धनुष झटके से सीधा होकर सियार को चित कर गया है। सूअर और हिरन अनछुए पड़े हैं।
ground: red
sky: noon
land: crags
layers:
  - {shape: "-2,118! 50,106 130,112 242,100! 242,210! -2,210! z", fill: skin}
  - {part: reeds, at: [[24, 190], [216, 180]]}
  - {shape: "-2,204! 60,196 150,200 242,198! 242,242! -2,242! z", fill: sage}
  - {spine: "8,98,1.5 20,106,2.6 52,88,4 90,76,4.6 120,80,4 146,64,4.6 184,56,4 218,54,2.6 224,42,1.5", fill: ochre}
  - {part: hunting-bow-grip, at: [120, 79], rotate: 76}
  - {shape: "18,105 12,130 26,148 28,134 12,146 14,174; 217,54 228,84 214,104 210,90 228,98 228,134", cord: pearl, width: 1.4}
  - {shape: "78,92 120,98 160,80; 146,98 172,86 190,80", stroke: red, width: 1.2, dash: "8 4"}
  - group:
      - {part: jackal-body}
      - {shape: "48,-67! 70,-66! 64,-56! z", fill: red}
      - {part: jackal-jaw, at: [46, -65], rotate: 26}
      - {part: jackal-face, at: [39, -73], rotate: 6}
      - {part: beast-eye-shut, at: [47, -75], rotate: 20, fill: tawny}
    at: [116, 104]
    rotate: 166
    scale: 0.95
    flip: true
  - {part: boar-fallen, at: [56, 235], scale: 0.7}
  - {part: deer-fallen, at: [172, 235], scale: 0.72}
