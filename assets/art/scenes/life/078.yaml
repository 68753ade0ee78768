description:
  en: Radiant Uma, seated on a lotus above the snow peaks, teaches Indra, who stands on a cloud with his thunderbolt lowered.
  hi: हिमशिखरों के ऊपर कमल पर विराजी तेजोमयी उमा इंद्र को समझा रही हैं, जो वज्र झुकाए बादल पर खड़े हैं।
ground: sage
sky: dawn
horizon: 190
layers:
  - {part: ray-ring, at: [168, 94], scale: 1.5, fill: pearl, color: ochre}
  - {part: halo, at: [168, 94], scale: 1.9, fill: indigo}
  - {part: snow-peak, at: [[232, 142], [112, 176]]}
  - {part: snow-peak, at: [170, 146], scale: 1.3}
  - {part: snow-peak, at: [[216, 192], [140, 204], [184, 218]]}
  - {part: lotus, at: [[144, 175], [192, 175], [168, 179]], scale: 1.6}
  - {figure: uma, at: [170, 136], scale: 0.92, pose: sit, flip: true, halo: none, nod: 10, eyes: smiling, far: teach, near: shoulder, holds: {part: lotus, hand: near, grip: [0, 5], scale: 0.8}}
  - {part: cloud, at: [46, 238], scale: 1.1, fill: indigo, color: pearl}
  - {figure: indra, at: [40, 152], scale: 0.88, halo: red, nod: -10, near: heart, far: {to: [82, 164], hand: hold}, holds: {part: indra-vajra, rotate: -22, scale: 0.95}}
