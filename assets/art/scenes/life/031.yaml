description:
  en: King Yayati, white-haired and bent, pours butter on a fire and flinches as it leaps over his head. Behind him his son Puru stands straight, young again.
  hi: सफ़ेद बालों वाले, झुके हुए राजा ययाति आग में घी डालते हैं और लपटें सिर से ऊपर उठते ही सहम जाते हैं। उनके पीछे बेटा पुरु फिर से जवान होकर सीधा खड़ा है।
ground: sage
sky: dusk
land: grove
horizon: 70
layers:
  - {figure: puru, at: [28, 166], scale: 0.74, nod: -6, eyes: smiling, near: hip, far: raise}
  - {part: great-blaze, at: [186, 208], scale: [1.1, 1.5], fill: red}
  - {part: great-blaze, at: [186, 208], scale: [0.8, 1.1], flip: true, fill: saffron}
  - {part: great-blaze, at: [186, 208], scale: [0.45, 0.7], fill: ochre}
  - {shape: "152,204! 220,204! 220,216! 228,216! 228,232! 144,232! 144,216! 152,216! z", fill: red, pattern: p-brick}
  - {spine: "152,132,3 166,146,2.6 176,186,0", fill: pearl}
  - {part: pot, at: [130, 126], rotate: 106, scale: 1}
  - {figure: old-yayati, at: [88, 158], feet: [[70, 232], [120, 232]], lean: -16, nod: -4, eyes: afraid, scarf: none, far: {to: [138, 138], hand: cup, angle: 0}, near: {to: [52, 112], hand: spread, turn: true}}
