description:
  en: Sumati looks the other way and slides a long straw towards you. On the road the teacher waits, with her water pot on the ground.
  hi: सुमति नज़र बचाकर लंबा तिनका आपकी ओर सरका रही है। रास्ते पर गुरुजी कमंडल नीचे रखे इंतज़ार कर रही हैं।
ground: sage
sky: day
land: hills
horizon: 60
layers:
  - {spine: "80,60,2 40,96,8 60,140,14 -10,190,20", fill: ochre}
  - {figure: gargi, at: [52, 110], scale: 0.5, flip: true, look: back, pose: walk}
  - {part: water-pot, at: [84, 156], scale: 0.6}
  - {part: rug, at: [150, 228], scale: 1.3, fill: red, color: ochre}
  - {shape: "112,200 96,140", cord: ochre}
  - {figure: woman, at: [176, 188], scale: 1.15, flip: true, pose: kneel, hair: braid, cloth: indigo, eyes: sly, far: {to: [110, 190], hand: hold}, near: lips}
