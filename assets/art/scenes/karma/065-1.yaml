description:
  en: A ring of keys hangs at the house door. Gauri reaches for it with a brave smile, while twins tug at her from both sides.
  hi: घर के द्वार पर चाबियों का गुच्छा टँगा है। गौरी हिम्मत से मुस्कराकर उसकी ओर हाथ बढ़ाती है, और जुड़वाँ बच्चे उसे दोनों ओर से खींच रहे हैं।
ground: leaf
sky: dawn
land: grove
horizon: 60
layers:
  - {part: hall, at: [150, 230], scale: [1.2, 1.1], fill: indigo, color: red}
  - {part: keys, at: [88, 112], scale: 1.3}
  - {figure: lady, at: [152, 154], scale: 0.92, flip: true, eyes: sad, mouth: smile, far: {to: [108, 128], hand: open}}
  - {figure: child, at: [108, 198], scale: 0.7, lean: -10, eyes: weeping, far: {to: [136, 186], hand: clasp}}
  - {figure: child, at: [198, 198], scale: 0.7, flip: true, lean: -10, eyes: laughing, far: {to: [170, 186], hand: clasp}}
