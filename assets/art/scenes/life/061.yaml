description:
  en: In his palace Virochana holds up a mirror and lectures on the face in it. Below, an asura brings a garland to a crowned body on a bier, already heaped with gold.
  hi: महल में विरोचन दर्पण उठाकर उसमें दिखते चेहरे पर प्रवचन दे रहा है। नीचे एक असुर अर्थी पर लेटे मुकुटधारी शरीर के लिए माला लाया है, जिस पर पहले ही सोने का ढेर लगा है।
ground: leaf
layers:
  - {part: pavilion, at: [186, 204], scale: [0.86, 1.02], fill: sky}
  - {shape: "126,182! 242,182! 242,242! 126,242! z", fill: indigo}
  - {shape: "126,185 242,185", cord: ochre, width: 4}
  - {part: bolster, at: [226, 162]}
  - {figure: virochana, at: [190, 152], flip: true, pose: sit, nod: -4, eyes: smiling, near: heart, far: {to: [126, 130], hand: hold}, holds: {part: asura-mirror, scale: 1.45}}
  - group:
      - {figure: virochana, at: [124, 130], scale: 0.62, pose: half, eyes: smiling, near: none, far: none, scarf: none}
    clip: "126,63 150,87 126,110 102,87 z"
  - {figure: asura, at: [30, 150], scale: 0.85, skin: rose, eyes: smiling, lean: 10, nod: 12, near: hip, far: {to: [80, 118], hand: hold}, holds: {part: garland, scale: 0.7}}
  - {shape: "10,224! 14,240! 22,240! 24,231! 214,231! 216,240! 224,240! 228,224! z", fill: ochre, pattern: p-buti}
  - {figure: asura, at: [118, 210], scale: 0.95, flip: true, pose: sleep, blanket: pearl, hat: crown, necklace: jewels, skin: sage}
  - {shape: "64,195! 88,192 118,191! 118,236! 64,236! z", fill: red, pattern: p-sprig}
  - {shape: "65,198 74,218 91,227 108,218 117,194", pearls: pearl, width: 3}
  - {part: coins, at: [[80, 193], [100, 191], [90, 182]], scale: 1.3}
