description:
  en: The sun and moon have set and the fire is dead. King Janaka and Yajnavalkya sit in deep darkness, each with a small light shining at the heart.
  hi: सूरज और चाँद डूब चुके हैं, आग बुझ गई है। राजा जनक और याज्ञवल्क्य घुप अँधेरे में बैठे हैं और दोनों के हृदय में एक जोत जल रही है।
ground: leaf
layers:
  - {part: sun, at: [22, 80], scale: 0.7}
  - {part: moon, at: [214, 72]}
  - {shape: "-2,116! 44,72 120,46 196,72 242,116! 242,226! -2,226! z", fill: ink}
  - {shape: "100,138 88,178 58,194 28,178 16,138 28,98 58,82 88,98 z", fill: indigo}
  - {shape: "226,138 214,178 184,194 154,178 142,138 154,98 184,82 214,98 z", fill: indigo}
  - {shape: "-2,116 44,72 120,46 196,72 242,116", pearls: sky}
  - {shape: "120,200 114,184 124,166 115,146 125,124 118,104 124,88 132,90 128,96", stroke: sky, width: 1.6}
  - {shape: "104,212 134,198; 106,198 136,212", cord: slate, width: 5}
  - {shape: "102,212! 138,212! 138,219! 142,219! 142,228! 98,228! 98,219! 102,219! z", fill: tawny, pattern: p-brick}
  - {figure: janaka, at: [54, 191], scale: 1.04, pose: sit, far: ask}
  - {figure: yajnavalkya, at: [186, 191], scale: 1.04, flip: true, pose: meditate, mouth: smile}
  - {part: glory, at: [[55, 165], [185, 168]], scale: 0.24, color: red}
  - {shape: "68,165 64,174 55,178 46,174 42,165 46,156 55,152 64,156 z", fill: ochre}
  - {shape: "198,168 194,177 185,181 176,177 172,168 176,159 185,155 194,159 z", fill: ochre}
  - {part: flame, at: [[54, 175], [184, 178]], scale: 0.62}
