description:
  en: A man bends under a towering pile of borrowed pots and cloth.
  hi: उधार के बरतनों और कपड़ों के ऊँचे ढेर के नीचे एक आदमी झुका जा रहा है।
ground: red
sky: noon
land: hills
layers:
  - {shape: "-2,206! 242,206! 242,242! -2,242! z", fill: indigo, pattern: p-dot}
  - {part: household-heap, at: [92, 128], scale: 1.35, rotate: -14}
  - {figure: man, at: [106, 146], scale: 0.85, pose: walk, lean: 52, nod: -30, skin: skin, hat-color: sky, eyes: sad, near: hip, far: {to: [186, 150], hand: hold}, holds: {part: staff, scale: 0.7}}
