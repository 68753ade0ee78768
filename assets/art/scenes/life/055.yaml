description:
  en: A jackal crouches to chew the tight string of a great bent bow. On the hill behind him lie a boar and a deer that he is saving for later.
  hi: एक सियार बैठकर बड़े, तने हुए धनुष की डोरी चबा रहा है। पीछे टीले पर एक सूअर और एक हिरन पड़े हैं, जिन्हें उसने बाद के लिए बचा रखा है।
ground: red
sky: day
land: crags
layers:
  - {part: tree-neem, at: [34, 96], scale: 0.5}
  - {part: tree-cypress, at: [84, 84], scale: 0.5}
  - {shape: "-2,84! 60,72 136,80 242,70! 242,242! -2,242! z", fill: sage}
  - {part: boar-fallen, at: [106, 104], scale: 0.6}
  - {part: deer-fallen, at: [44, 142], scale: 0.66}
  - {part: sprig, at: [[24, 100], [54, 90], [96, 156]], scale: 0.8, fill: beetle}
  - {shape: "-2,222! 242,222! 242,242! -2,242! z", fill: leaf}
  - {part: jackal-crouching, at: [90, 228], scale: 1.2}
  - {part: jackal-jaw, at: [147, 172], scale: 1.35, rotate: 12}
  - {shape: "178,50 166,174! 178,230", cord: pearl, width: 1.4}
  - {part: jackal-face, at: [136, 163], scale: 1.35}
  - {part: beast-eye, at: [147, 159], scale: 1.4, rotate: 14}
  - {shape: "168,171! 171,178! 174,171! z", fill: pearl}
  - {spine: "170,38,1.5 180,52,2.6 210,74,4 224,108,4.6 216,140,4 224,172,4.6 210,208,4 180,228,2.6 170,236,1.5", fill: red}
  - {part: hunting-bow-grip, at: [217, 140]}
  - {shape: "208,72 222,104; 222,176 208,210", stroke: red, width: 2, dash: "0 6"}
