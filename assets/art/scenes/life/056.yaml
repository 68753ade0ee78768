description:
  en: Seen close, Sulabha looks King Janaka in the eyes, and a golden beam runs from her gaze into his. He starts back under his royal parasol.
  hi: पास से दिखती सुलभा राजा जनक की आँखों में देखती हैं और उनकी दृष्टि से एक सुनहरी किरण राजा की आँखों में उतरती है। राजछत्र के नीचे राजा चौंककर पीछे हटते हैं।
ground: red
land: room
horizon: 44
layers:
  - {part: parasol, at: [190, 112], scale: [1.5, 1.1], rotate: 6}
  - {shape: "78,122! 124,113 176,124! 124,131 z", fill: ochre}
  - {part: star, at: [126, 122], scale: 2.6}
  - {figure: janaka, at: [186, 274], scale: 2.05, flip: true, pose: half, lean: -6, nod: 4, eyes: wide, scarf: none, near: hang, far: {to: [116, 204], hand: spread, angle: -85}}
  - {figure: sulabha, at: [34, 280], scale: 2.25, pose: half, lean: 6, nod: -4, eyes: stern, mouth: smile, near: hang, far: hang}
