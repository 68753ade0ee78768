description:
  en: Vamadeva dances on a hilltop with his arms flung wide. On one side the sun wears his face, and on the other so does crowned Manu.
  hi: वामदेव पहाड़ी की चोटी पर बाँहें फैलाए नाच रहे हैं। एक ओर सूर्य का चेहरा उन्हीं का है, और दूसरी ओर मुकुटधारी मनु का भी।
ground: lac
layers:
  - {part: ray-ring, at: [198, 88], scale: 1.08, color: saffron}
  - group:
      - {figure: sage, at: [196, 162], scale: 0.98, flip: true, pose: half, skin: skin, eyes: smiling, near: none, far: none}
    clip: "198,54 232,88 198,122 164,88 z"
  - {part: halo, at: [40, 102], scale: 1.32, fill: sky}
  - group:
      - {figure: sage, at: [40, 162], scale: 0.8, pose: half, skin: skin, eyes: smiling, hair: long, hat: crown, necklace: jewels, near: none, far: none}
    clip: "40,69 73,102 40,135 7,102 z"
  - {part: tree-cypress, at: [[16, 240], [224, 240]], scale: 0.7}
  - {part: hill, at: [120, 180], scale: [1.45, 1], fill: beetle}
  - {figure: sage, at: [118, 142], scale: 1.06, pose: dance, skin: skin, cloth: pearl, halo: saffron, eyes: smiling, nod: -10, near: {to: [54, 146], hand: cup, turn: true, angle: 190}, far: {to: [184, 144], hand: cup, angle: -10}}
  - {part: sprig, at: [[58, 232], [80, 212], [166, 212], [184, 232]], scale: 0.9, fill: ochre, color: red}
