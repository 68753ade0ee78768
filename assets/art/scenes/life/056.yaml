description:
  en: Sulabha, begging bowl in hand, looks King Janaka in the eyes, and a golden beam runs from her gaze into his. He draws back, startled, under his royal parasol.
  hi: भिक्षापात्र लिए सुलभा राजा जनक की आँखों में देख रही हैं और उनकी दृष्टि से एक सुनहरी किरण राजा तक जा रही है। राजछत्र के नीचे बैठे राजा चौंककर पीछे हटते हैं।
ground: red
layers:
  - {shape: "-2,242! -2,84! 4,64 20,58! 30,42 46,38! 56,28! 66,38! 82,42 92,58! 108,64 114,84! 114,242! z", fill: sky}
  - {shape: "-2,84! 4,64 20,58! 30,42 46,38! 56,28! 66,38! 82,42 92,58! 108,64 114,84! 114,242!", pearls: pearl, width: 3}
  - {shape: "-2,228! 242,228! 242,242! -2,242! z", fill: indigo, pattern: p-sprig}
  - {part: parasol, at: [190, 136], scale: [1.35, 1.24]}
  - {part: bolster, at: [226, 200], scale: 1.2, fill: beetle}
  - {shape: "68,104! 118,97 168,104! 118,113 z", fill: ochre}
  - {shape: "80,104 158,104", pearls: pearl}
  - {part: star, at: [118, 104], scale: 2.2}
  - {figure: sulabha, at: [46, 212], scale: 1.5, pose: half, eyes: smiling, near: heart, far: {to: [108, 190], hand: cup, angle: 0}, holds: {part: bowl, scale: 0.9}}
  - {figure: janaka, at: [182, 194], scale: 1.2, flip: true, pose: sit, lean: -5, eyes: wide, far: {to: [136, 146], hand: open, angle: -80}, near: heart}
