description:
  en: Satyakama, grown and shining, leads home a great white bull and rows of cows while a goose flies overhead. His teacher lifts a hand in wonder.
  hi: बड़ा हो चुका तेजस्वी सत्यकाम एक विशाल सफ़ेद साँड़ और गायों की क़तारें लेकर लौटता है; ऊपर हंस उड़ रहा है। गुरु अचरज से हाथ उठा देते हैं।
ground: ochre
sky: dawn
land: hills
layers:
  - {shape: "-2,70! 80,66 160,80 242,72! 242,242! -2,242! z", fill: leaf}
  - {part: cow, at: [[10, 122], [70, 122]], scale: 0.46, fill: rose}
  - {part: cow, at: [[-14, 142], [42, 142]], scale: 0.46, fill: saffron, color: pearl}
  - {part: cow, at: [6, 164], scale: 0.48, fill: sky}
  - {part: goose, at: [214, 42], scale: 0.42, rotate: 20}
  - {part: cow, at: [42, 238], scale: 0.92}
  - {shape: "116,164 112,176 128,184 138,170", cord: red, width: 1.5}
  - {figure: haridrumata, at: [218, 168], scale: 0.82, flip: true, eyes: wide, lean: -2, far: {to: [192, 136], hand: open, angle: -85}, near: heart}
  - {figure: satyakama, at: [152, 160], scale: 0.96, build: youth, face: youth, cloth: red, pattern: p-dot, thread: true, halo: pearl, far: heart, near: {to: [136, 170], hand: hold}}
