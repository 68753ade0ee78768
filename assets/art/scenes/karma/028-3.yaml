description:
  en: Anand the scribe offers a grammar book, a finger at his lips. Behind him a row of pupils nod blankly.
  hi: लिपिक आनंद होंठों पर उँगली रखे व्याकरण की पोथी बढ़ाते हैं। पीछे शिष्यों की एक पाँत बिना समझे सिर हिला रही है।
ground: sage
land: room
layers:
  - {shape: "-2,138! 242,138! 242,242! -2,242! z", fill: tawny-light}
  - {part: rug, at: [62, 150], fill: red, color: ochre}
  - {figure: student, at: [[24, 130], [64, 130], [104, 130]], scale: 0.5, pose: sit, nod: 20, eyes: wide, mouth: smile}
  - {figure: courtier, at: [186, 240], scale: 1.6, flip: true, pose: half, cloth: indigo, hat-color: ochre, eyes: smiling, near: lips, far: offer, holds: {part: manuscript, scale: 0.8}}
