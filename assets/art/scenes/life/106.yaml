description:
  en: Lakshmi stands on a lotus in the sea of milk while two white elephants bathe her from golden jars. She turns from her suitors and holds out her garland to Vishnu.
  hi: क्षीरसागर में कमल पर खड़ी लक्ष्मी को दो सफ़ेद हाथी सोने के कलशों से नहला रहे हैं। वे बाक़ी सबको छोड़कर वरमाला विष्णु की ओर बढ़ाती हैं।
ground: indigo
sky: false
layers:
  - {shape: "118,46! 148,72 160,120 152,180 118,220! 84,180 76,120 88,72 z", fill: ochre}
  - {shape: "100,196 88,178 81,120 92,75 118,52! 144,75 155,120 148,178 136,196", stroke: red, width: 1.8, dash: "0 4"}
  - {shape: "0,204! 40,198 80,204 120,198 160,204 200,198 240,204! 240,240! 0,240! z", fill: pearl, pattern: p-wave}
  - group: &bather
      - {part: cloud, at: [26, 120], scale: [0.75, 0.5], fill: sky, color: pearl}
      - {part: elephant-saluting, at: [20, 116], scale: 0.6, fill: pearl}
      - {spine: "104,26,2 112,36,3 113,58,5", fill: sky, pattern: p-dot}
      - {part: pot, at: [88, 14], rotate: 125, scale: 0.9}
  - {group: *bather, at: [238, 0], flip: true}
  - {shape: "166,240! 174,222 206,214 240,212! 240,240! z", fill: beetle}
  - {figure: sage, at: [56, 230], scale: 0.6, pose: half, eyes: angry, far: heart, halo: sage}
  - {figure: asura, at: [14, 232], scale: 0.6, pose: half, far: joined, near: joined}
  - {part: lotus-seat, at: [118, 214], scale: 0.9}
  - figure: vishnu
    at: [202, 214]
    scale: 0.68
    flip: true
    pose: sit
    eyes: smiling
    far: heart
    far2: {to: [174, 202], hand: hold}
    holds: [{part: discus, hand: near2}, {part: conch, hand: far2, scale: 0.7}]
  - figure: lakshmi
    at: [116, 144]
    scale: 0.88
    nod: 10
    halo: red
    near: heart
    far: {to: [162, 134], hand: hold}
    near2: {to: [82, 112], hand: hold}
    far2: {to: [154, 112], hand: hold}
    holds: [{part: garland, scale: 0.78, rotate: -8}, {part: lotus-stem, hand: near2, scale: 0.9}, {part: lotus-stem, hand: far2, scale: 0.9}]
