description:
  en: A book lies open on its stand, and three little princes turn their backs on it to fly a kite. Their father the king watches from a balcony, chin in hand.
  hi: रहल पर पोथी खुली रखी है और तीन नन्हे राजकुमार उसकी ओर पीठ करके पतंग उड़ा रहे हैं। उनके पिता, राजा, ठोड़ी हाथ पर टिकाए झरोखे से देख रहे हैं।
ground: sky
sky: day
horizon: 222
layers:
  - {shape: "162,150! 242,150! 242,242! 162,242! z", fill: lac}
  - {part: gate, at: [201, 168], scale: [1.05, 0.92], fill: red}
  - {figure: amarashakti, at: [205, 152], scale: 0.9, flip: true, pose: half, lean: 6, nod: 16, eyes: sad, far: chin, near: rest, scarf: none}
  - {shape: "154,150! 242,150! 242,171! 162,171! z", fill: indigo, pattern: p-sprig}
  - {shape: "-2,220! 242,220! 242,242! -2,242! z", fill: leaf}
  - {part: lesson-stand, at: [202, 238], scale: 0.94}
  - {shape: "66,146 68,112 84,84 112,60", stroke: pearl, width: 1}
  - group:
      - {shape: "0,22! 9,36! -9,36! z", fill: beetle}
      - {shape: "0,-28! 27,-2! 0,28! -27,-2! z", fill: ochre}
      - {shape: "0,-28! 27,-2! -27,-2! z", fill: red, pattern: p-dot}
      - {shape: "0,-28! 0,28!"}
    at: [112, 62]
    rotate: -28
    scale: 1.15
  - {figure: little-prince, at: [138, 190], flip: true, pose: walk, nod: -16, cloth: saffron, hat-color: beetle, far: heart, scale: 0.92}
  - {figure: little-prince, at: [92, 192], flip: true, pose: walk, nod: -18, cloth: pearl, pattern: p-buti, trim: red, far: {to: [66, 148], hand: hold}, scale: 0.96}
  - {figure: little-prince, at: [36, 192], flip: true, pose: dance, eyes: smiling, cloth: red, nod: -8, near: hip, far: bless}
