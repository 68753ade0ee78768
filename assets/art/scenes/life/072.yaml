description:
  en: Varuna, riding his water beast and holding his noose, points to the forest. His son Bhrigu turns to go, leaving his first answer, a great bowl of rice, on the bank.
  hi: मकर पर बैठे, पाश लिए वरुण वन की ओर इशारा कर रहे हैं। उनके पुत्र भृगु अपना पहला जवाब, भात का बड़ा कटोरा, किनारे पर छोड़कर चल पड़े हैं।
ground: leaf
layers:
  - {shape: "122,242! 136,140 160,66 204,36 242,38! 242,242! z", fill: ochre}
  - {shape: "122,242 136,140 160,66 204,36 242,38", pearls: pearl}
  - {part: tree-cypress, at: [[231, 108], [160, 140]], scale: 0.5}
  - {part: tree-mango, at: [176, 96], scale: 0.5}
  - {shape: "-2,150! 50,148 104,168 128,204 126,242! -2,242! z", fill: sky}
  - {shape: "-2,150 50,148 104,168 128,204 126,242", pearls: pearl}
  - {shape: "-2,222! 30,218 60,224 96,219 128,222! 126,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {part: varunas-makara, at: [58, 212], scale: [0.74, 0.95], fill: beetle}
  - {figure: varuna, at: [46, 166], scale: 0.94, pose: sit, cloth: red, scarf: none, far: {to: [108, 112], hand: point}, near: shoulder, holds: {part: noose, hand: near, rotate: -16}}
  - {figure: bhrigu, at: [200, 162], scale: 0.86, pose: walk, look: back, hair-color: lac, far: heart, near: {to: [164, 170], hand: open, turn: true}}
  - {part: rice-bowl, at: [142, 239], scale: 1.08}
