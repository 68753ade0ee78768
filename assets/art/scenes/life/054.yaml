description:
  en: Yajnavalkya smiles and waves his pupil on, and the boy drives away a herd of cows with gold coins tied to their horns.
  hi: याज्ञवल्क्य मुस्कराकर इशारा करते हैं और उनका शिष्य गायों का झुंड हाँक ले जाता है, जिनके सींगों पर सोने के सिक्के बँधे हैं।
ground: red
sky: day
land: village
horizon: 50
layers:
  - {part: hall, at: [18, 226], scale: [1.15, 1.15]}
  - {shape: "-2,226! 242,226! 242,242! -2,242! z", fill: sage, pattern: p-dot}
  - {part: prize-cow, at: [186, 125], scale: 0.58, fill: skin, color: indigo}
  - {part: prize-cow, at: [140, 127], scale: 0.62, fill: sky}
  - {figure: yajnavalkya, at: [28, 152], scale: 0.92, eyes: smiling, near: heart, far: {to: [72, 108], hand: open}}
  - {part: prize-cow, at: [166, 234], scale: 0.8, color: beetle}
  - {shape: "93,200 103,150", cord: ochre}
  - {figure: pupil, at: [70, 196], scale: 0.9, pose: walk, skin: skin, cloth: ochre, near: rest, far: {to: [96, 184], hand: hold}}
