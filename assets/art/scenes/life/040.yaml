description:
  en: A young man with a bundle on a stick takes the road to town. He looks back at his old teacher, who blesses him from the hermitage gate.
  hi: लाठी पर गठरी टाँगे एक युवक नगर की राह पकड़ता है। वह मुड़कर अपने बूढ़े गुरु को देखता है, जो आश्रम के द्वार से उसे आशीर्वाद दे रहे हैं।
ground: sage
layers:
  - {shape: "200,242! 150,210 70,204 30,176 62,146 38,118! 28,118! 36,144 2,174 30,226 60,242! z", fill: ochre}
  - {part: far-town, at: [38, 120]}
  - {part: tuft, at: [[136, 52], [166, 186], [12, 232], [60, 186]]}
  - {shape: "178,66! 242,66! 242,242! 178,242! z", fill: red}
  - {shape: "178,66 178,242", cord: ochre, width: 4}
  - {part: thatch-eave, at: [230, 66]}
  - {figure: old-sage, at: [214, 160], scale: 0.95, flip: true, cloth: pearl, far: {to: [176, 134], hand: open, angle: -80}, near: heart}
  - {shape: "66,132! 150,86!", cord: lac, width: 2.4}
  - {shape: "0,0! -8,-10! 0,-6! 8,-11! 3,0! 17,12 16,28 0,33 -16,28 -15,12 z", fill: indigo, pattern: p-sprig, at: [146, 89]}
  - {figure: student, at: [104, 154], scale: 1.02, flip: true, pose: walk, look: back, eyes: smiling, cloth: red, pattern: p-dot, trim: pearl, far: {to: [76, 126], hand: hold}}
