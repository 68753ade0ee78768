description:
  en: A farmer lifts his basket into the wind and the grain streams down, while his wife brings the next. Their backs are to the neighbour's tall pink mansion, and one sun shines on all.
  hi: किसान सूप हवा में उठाता है और अनाज की धार गिरती है; उसकी पत्नी अगला सूप ला रही है। उनकी पीठ पड़ोसी की ऊँची गुलाबी हवेली की ओर है और एक ही सूरज सब पर चमकता है।
ground: ochre
sky: day
land: village
horizon: 104
layers:
  - {shape: "-2,116! 242,112! 242,242! -2,242! z", fill: leaf}
  - {part: paddy, at: [[100, 142], [118, 136], [206, 176], [226, 180]], fill: sage, scale: 0.7}
  - {part: sun, at: [132, 43], scale: 0.62, fill: pearl}
  - {shape: "-2,86! 66,86! 66,240! -2,240! z", fill: rose, pattern: p-brick}
  - {part: pavilion, at: [32, 106], scale: 0.42, fill: indigo}
  - {part: niche, at: [[10, 134], [32, 134], [54, 134], [10, 174], [32, 174], [10, 220], [32, 220]], scale: 1.3}
  - {part: pot, at: [32, 98], scale: 0.9}
  - {part: coins, at: [32, 77]}
  - {shape: "-2,0! 70,0! 74,8! -2,8! z", at: [[0, 98], [0, 138], [0, 178]], fill: pearl, pattern: p-stripe}
  - {part: hut, at: [222, 150], scale: 0.7}
  - {shape: "190,90! 196,90! 208,206! 182,206! z", fill: ochre, pattern: p-dot}
  - {shape: "168,238! 180,212 197,194 216,212 238,238! z", fill: ochre, pattern: p-buti}
  - {figure: woman, at: [68, 174], scale: 0.78, pose: walk, cloth: indigo, far: offer, near: offer, eyes: smiling, holds: {part: winnow, grip: [12, 3], scale: 1}}
  - {figure: farmer, at: [142, 154], scale: 0.92, nod: -12, eyes: smiling, far: {to: [178, 88], hand: cup}, near: heart}
  - {part: winnow, at: [176, 85], rotate: 20, scale: 0.9}
