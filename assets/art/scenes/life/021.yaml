description:
  en: At sunrise a teacher lifts his hand to mark the pitch, and a small pupil copies him. Their two voices rise and dip like strings of beads, and meet in a lotus.
  hi: सूर्योदय के समय गुरु हाथ उठाकर स्वर बताते हैं और नन्हा शिष्य वैसा ही करता है। दोनों के स्वर मोतियों की लड़ी की तरह चढ़ते-उतरते हुए एक कमल में जा मिलते हैं।
ground: red
layers:
  - {part: sun, at: [122, 196], scale: 1.35, color: pearl}
  - {shape: "168,52! 242,52! 242,222! 168,222! z", fill: sky}
  - {part: thatch-eave, at: [216, 56]}
  - {shape: "-2,218! 242,218! 242,242! -2,242! z", fill: leaf, pattern: p-dot}
  - {shape: "160,202! 242,202! 242,230! 160,230! z", fill: saffron, pattern: p-brick}
  - {shape: "180,112 168,108 160,86 150,74 140,88 126,98 110,88", pearls: ochre, width: 5}
  - {shape: "66,148 78,144 84,126 68,106 70,90 84,94 98,98 110,88", pearls: pearl, width: 4}
  - {part: lotus, at: [110, 88], scale: 2}
  - {figure: sage, at: [204, 168], scale: 1.02, flip: true, pose: sit, nod: 4, cloth: pearl, skin: skin, far: {to: [148, 124], hand: open, angle: -50}}
  - {figure: pupil, at: [44, 202], scale: 1.3, pose: sit, nod: -10, skin: skin, cloth: ochre, far: {to: [88, 164], hand: open, angle: -50}}
