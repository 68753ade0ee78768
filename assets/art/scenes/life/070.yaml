description:
  en: Yajnavalkya takes Artabhaga by the hand and leads him away along a golden path. The scholars left behind in the hall crane after them.
  hi: याज्ञवल्क्य आर्तभाग का हाथ पकड़कर उन्हें सुनहरी पगडंडी से दूर ले जा रहे हैं। सभा में छूटे पंडित गर्दन उचकाकर देख रहे हैं।
ground: leaf
layers:
  - {shape: "60,206! 78,110 116,58 176,38 242,46! 242,206! z", fill: sky}
  - {shape: "60,206 78,110 116,58 176,38 242,46", pearls: pearl}
  - {shape: "-2,204! 60,200 140,196 200,176 242,136! 242,242! -2,242! z", fill: ochre}
  - {shape: "-2,204 60,200 140,196 200,176 242,136", pearls: pearl}
  - {part: glory, at: [148, 143], scale: 0.32, color: pearl}
  - {shape: "166,143 161,156 148,161 135,156 130,143 135,130 148,125 161,130 z", fill: pearl}
  - {part: pavilion, at: [16, 204], scale: 0.76}
  - {figure: priest, at: [14, 146], scale: 0.5, pose: sit, lean: 10, far: ear}
  - {figure: old-sage, at: [36, 166], scale: 0.5, pose: sit, lean: 16, far: ask}
  - {figure: student, at: [16, 188], scale: 0.52, pose: kneel, lean: 14, far: point}
  - {figure: sage, at: [106, 152], scale: 0.96, pose: walk, skin: skin, cloth: red, trim: pearl, lean: 7, near: heart, far: {to: [148, 144], hand: cup}}
  - {figure: yajnavalkya, at: [188, 150], scale: 0.98, pose: walk, look: back, lean: -4, near: {to: [148, 141], hand: hold}, far: {gesture: hang}}
  - {part: tuft, at: [[18, 230], [44, 222], [148, 214]]}
