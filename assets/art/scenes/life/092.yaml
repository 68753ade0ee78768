description:
  en: An old nun, one hand on her heart, draws a great circle in the sand and cuts it into four. Her pupil, a girl, leans in to see, under the sign Om.
  hi: एक वृद्ध संन्यासिनी एक हाथ हृदय पर रखे रेत में बड़ा-सा घेरा बनाकर उसे चार भागों में बाँट रही हैं। उनकी शिष्या झुककर देख रही है; ऊपर ॐ है।
ground: saffron
layers:
  - {part: plantain, at: [10, 150], scale: 0.9}
  - {part: hill, at: [214, 52], scale: 0.8, fill: leaf}
  - {shape: "-2,150! 120,144 242,150! 242,242! -2,242! z", fill: leaf, stroke: none}
  - {part: om-sign, at: [116, 82], scale: 1.15, fill: pearl}
  - {shape: "118,126 158,136 190,176 200,222 170,244! 60,244! 36,226 48,180 76,138 z", fill: skin, pattern: p-dot}
  - {shape: "118,136 166,184 118,232 70,184 z", fill: pearl}
  - {shape: "118,136! 152,150 166,184 152,218 118,232 84,218 70,184 84,150 118,136! 118,232!; 70,184 166,184", stroke: lac, width: 2.6}
  - {figure: nun, at: [200, 176], scale: 1.12, flip: true, pose: sit, lean: 12, nod: 10, near: heart, far: {to: [148, 176], hand: point}}
  - {figure: nuns-pupil, build: child, head: girl, top: sari, top-color: beetle, earring: none, at: [38, 186], scale: 1.35, pose: kneel, lean: 14, nod: 12, near: lap, far: chin}
