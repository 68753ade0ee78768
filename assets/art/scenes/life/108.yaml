description:
  en: Four-faced Brahma sits on a great lotus above the flood. Its long stalk winds down to Vishnu, who lies on a white serpent in the waters.
  hi: चार मुख वाले ब्रह्मा जल के ऊपर एक बड़े कमल पर बैठे हैं। कमल की लंबी डंडी नीचे विष्णु तक जाती है, जो पानी में उजले नाग की सेज पर लेटे हैं।
ground: indigo
sky: false
layers:
  - {part: star, at: [[22, 24], [70, 40], [30, 70], [226, 96]]}
  - {shape: "0,128! 30,122 60,130 90,124 120,132 160,126 200,132 240,124! 240,240! 0,240! z", fill: leaf, pattern: p-wave}
  - {shape: "0,128 30,122 60,130 90,124 120,132 160,126 200,132 240,124", pearls: pearl}
  - {spine: "30,230,7 130,233,7 208,231,7 230,220,5 230,198,3 236,182,0", fill: pearl}
  - {spine: "46,178,11 26,196,9 30,216,8 120,222,7 212,218,7", fill: pearl}
  - {part: serpent-hoods, at: [46, 180], scale: 1.1, rotate: 14}
  - {spine: "38,182,5 47,182,6 56,184,3", fill: ochre, pattern: p-buti}
  - {shape: "24,196 32,217 120,223 206,219; 36,231 130,234 204,231", stroke: rose, width: 3, dash: "0 7"}
  - {part: bolster, at: [102, 208], scale: [1.2, 0.7]}
  - {figure: vishnu, at: [142, 203], scale: 0.8, pose: lie, lean: 24, nod: 20, eyes: smiling, scarf: none}
  - {shape: "138,196 142,180 162,175 172,164 160,146", cord: sage, width: 5}
  - {part: lotus-seat, at: [160, 122], scale: [1.1, 1]}
  - figure: brahma
    at: [160, 101]
    scale: 0.78
    flip: true
    pose: sit
    faces: four
    halo: red
    near: meditate
    far: point-down
    far2: {to: [114, 54], hand: hold}
    near2: {to: [202, 62], hand: hold}
    holds: [{part: manuscript, hand: near2, scale: 0.7}, {part: water-pot, hand: far2, grip: [0, -37], scale: 0.8}]
