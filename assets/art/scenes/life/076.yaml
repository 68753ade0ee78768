description:
  en: The sun and moon are sinking and the fire is dead. In the dark Yajnavalkya sits with closed eyes, a light shining at his heart, and King Janaka gropes towards it.
  hi: सूर्य और चंद्रमा डूब रहे हैं और आग बुझ चुकी है। अँधेरे में याज्ञवल्क्य आँखें मूँदे बैठे हैं, उनके हृदय में ज्योति चमक रही है, और राजा जनक टटोलते हुए उसकी ओर बढ़ते हैं।
ground: leaf-dark
sky: night
land: grove
horizon: 76
layers:
  - {group: [{part: sun, at: [16, 76], scale: 0.6, fill: red, color: lac}, {part: moon, at: [66, 62], scale: 0.5}], clip: "-2,40! 90,40! 90,78! -2,80! z"}
  - {figure: yajnavalkya, at: [176, 204], scale: 1.5, flip: true, pose: meditate, mouth: smile, beard: short}
  - {part: ray-ring, at: [174, 168], scale: 0.5, fill: pearl, color: ochre}
  - {part: flame, at: [174, 180], scale: 0.8}
  - {figure: janaka, at: [34, 180], scale: 0.82, pose: kneel, cloth: sky-dark, skin: skin-dark, scarf: none, lean: 24, nod: -14, eyes: wide, near: {to: [84, 172], hand: spread}, far: {to: [106, 146], hand: spread}}
  - {shape: "66,224 58,214 68,204 88,200 96,190 90,184", stroke: sky, width: 1.4}
  - {shape: "50,230 80,220; 52,220 82,230", cord: slate, width: 4}
  - {shape: "44,230! 88,230! 88,242! 44,242! z", fill: lac, pattern: p-brick}
