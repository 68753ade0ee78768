description:
  en: In his palace Virochana holds up a mirror and lectures on the face in it. Below, an asura brings a garland to a crowned body on a bier, already heaped with gold.
  hi: महल में विरोचन दर्पण उठाकर उसमें दिखते चेहरे पर प्रवचन दे रहा है। नीचे एक असुर अर्थी पर लेटे मुकुटधारी शरीर के लिए माला लाया है, जिस पर पहले ही सोने का ढेर लगा है।
ground: leaf
sky: night
land: wall
layers:
  - {part: pavilion, at: [186, 204], scale: [0.86, 1.02], fill: sky}
  - {shape: "126,182! 242,182! 242,242! 126,242! z", fill: indigo}
  - {shape: "126,185 242,185", cord: ochre, width: 4}
  - {part: bolster, at: [226, 162]}
  - {figure: virochana, at: [190, 152], flip: true, pose: sit, nod: -4, eyes: smiling, near: heart, far: {to: [126, 130], hand: hold}, holds: {part: asura-mirror, scale: 1.45}}
  - group:
      - {figure: virochana, at: [124, 130], scale: 0.62, pose: half, eyes: smiling, near: none, far: none, scarf: none}
    clip: "126,63 150,87 126,110 102,87 z"
  - {figure: asura, at: [28, 158], scale: 0.9, skin: rose, eyes: smiling, lean: 10, nod: 12, near: hip, far: {to: [80, 132], hand: hold}, holds: {part: garland, scale: 0.7}}
  - {shape: "44,224! 48,240! 56,240! 58,231! 224,231! 226,240! 234,240! 238,224! z", fill: ochre, pattern: p-buti}
  - {figure: asura, at: [134, 211], scale: 0.88, flip: true, pose: sleep, blanket: pearl, hat: crown, necklace: jewels, skin: sage, eyes: closed}
  - {shape: "80,197! 104,194 134,193! 134,236! 80,236! z", fill: red, pattern: p-sprig}
  - {shape: "81,200 90,219 107,228 124,219 133,196", pearls: pearl, width: 3}
  - {part: coins, at: [[94, 195], [114, 193], [104, 184]], scale: 1.3}
