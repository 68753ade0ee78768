description:
  en: An old nun, one hand on her heart, draws a great circle in the sand and cuts it into four. Her pupil, a girl, leans in to see, under the sign Om.
  hi: एक वृद्ध संन्यासिनी एक हाथ हृदय पर रखे रेत में बड़ा-सा घेरा बनाकर उसे चार भागों में बाँट रही हैं। उनकी शिष्या झुककर देख रही है; ऊपर ॐ है।
ground: saffron
sky: day
land: grove
layers:
  - {part: plantain, at: [10, 150], scale: 0.9}
  - {part: tree-neem, at: [214, 150], scale: 0.95}
  - {shape: "-2,150! 120,144 242,150! 242,242! -2,242! z", fill: leaf, stroke: none}
  - {part: om-sign, at: [112, 100], scale: 1.1, fill: pearl}
  - {shape: "118,134 156,144 184,180 196,222 170,244! 66,244! 42,226 54,184 80,146 z", fill: tawny, pattern: p-dot}
  - {shape: "118,144 163,189 118,234 73,189 z", fill: pearl}
  - {shape: "118,144! 150,157 163,189 150,221 118,234 86,221 73,189 86,157 118,144! 118,234!; 73,189 163,189", stroke: lac, width: 2.6}
  - {shape: "118,150 146,161 157,189 146,217 118,228 90,217 79,189 90,161 118,150", stroke: red, width: 1.6, dash: "0 4"}
  - {figure: nun, at: [200, 176], scale: 1.12, flip: true, pose: sit, lean: 12, nod: 10, near: heart, far: {to: [148, 180], hand: point}}
  - {figure: nuns-pupil, at: [36, 190], scale: 1.35, pose: kneel, lean: 14, nod: 12, near: lap, far: chin}
