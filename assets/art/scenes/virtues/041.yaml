description:
  en: A boy runs for the river with a finger in his ear, while his mother calls him back.
  hi: माँ पीछे से पुकार रही है, पर लड़का कान में उँगली डाले नदी की ओर भाग रहा है।
ground: red
sky: day
land: hills
layers:
  - {shape: "242,206! 120,206! 120,242! 242,242! z", fill: indigo, pattern: p-wave}
  - {shape: "-2,204! 100,198 190,200! 160,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {part: river-fish, at: [214, 196], rotate: -50}
  - {figure: lady, at: [34, 146], scale: 0.85, top-color: pearl, eyes: wide, far: refuse}
  - {figure: boy, at: [148, 142], scale: 1.35, pose: run, lean: 8, eyes: closed, mouth: smile, near: ear}
