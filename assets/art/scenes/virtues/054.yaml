description:
  en: At night a man sits awake before a balance. One pan holds a few coins; the other sinks under his account books.
  hi: रात में एक आदमी तराज़ू के सामने जागता बैठा है। एक पलड़े में थोड़े सिक्के हैं, दूसरा उधार की बहियों से झुका है।
ground: indigo
land: room
layers:
  - {shape: "104,200! 104,74! 128,46 170,32! 216,46 242,74! 242,200! z", fill: rose}
  - {shape: "-2,198! 242,198! 242,242! -2,242! z", fill: red, pattern: p-dot}
  - {shape: "170,32 170,76; 128,66 210,88; 112,126! 128,66! 144,126!; 184,180! 210,88! 234,180!", width: 1.5}
  - {shape: "126,66 212,88", cord: ochre, width: 5}
  - {part: coins, at: [128, 122], scale: 1.3}
  - {part: manuscript-stack, at: [208, 178], scale: 0.85}
  - {part: bowl, at: [128, 136], scale: [1.2, 0.8]}
  - {part: bowl, at: [209, 194], scale: [1.6, 1]}
  - {figure: man, at: [52, 170], scale: 1.02, pose: sit, lean: 6, skin: skin, hat-color: sky, eyes: sad, far: chin}
  - {part: lamp, at: [134, 200], scale: 1.7}
