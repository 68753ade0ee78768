description:
  en: Your grandmother, over her bowl of peas, mouths a hint behind her hand. Your little brother frowns at the prize coconut, thinking hard.
  hi: मटर का कटोरा लिए दादी हाथ की ओट से इशारा कर रही हैं। छोटा भाई इनाम के नारियल के सामने भौंहें सिकोड़े सोच रहा है।
ground: ochre
sky: noon
land: wall
horizon: 60
layers:
  - {figure: old-woman, at: [190, 176], scale: 1.05, flip: true, pose: sit, eyes: sly, mouth: speak, far: lips}
  - {part: coins, at: [[172, 212], [184, 212]], fill: beetle}
  - {part: bowl, at: [178, 228], fill: beetle}
  - {figure: child, at: [40, 202], scale: 1.15, pose: sit, eyes: stern, nod: 8, far: chin}
  - {shape: "104,192! 116,206 118,220 104,230 90,220 92,206 z", fill: tawny-dark, pattern: p-fur}
