description:
  en: Gargi strides forward like a warrior, a strung bow in one hand and two arrows in the other, towards the seated Yajnavalkya. The sun and moon keep their places overhead.
  hi: गार्गी योद्धा की तरह एक हाथ में चढ़ा हुआ धनुष और दूसरे में दो तीर लिए, बैठे हुए याज्ञवल्क्य की ओर बढ़ रही हैं। ऊपर सूरज और चाँद अपनी जगह थमे हैं।
ground: sage
layers:
  - {shape: "86,228! 86,70! 100,44 162,28 224,44 242,70! 242,228! z", fill: indigo}
  - {shape: "86,228! 86,70! 100,44 162,28 224,44 242,70", pearls: pearl, width: 3}
  - {shape: "-2,226! 242,226! 242,242! -2,242! z", fill: red, pattern: p-sprig}
  - {part: sun, at: [26, 88], scale: 0.7}
  - {part: moon, at: [66, 84], scale: 0.75}
  - {shape: "128,46 128,192", stroke: pearl, width: 1.2}
  - {spine: "134,38,1 126,48,2 104,70,4 98,98,4 104,118,3 98,138,4 104,168,4 126,190,2 134,200,1", fill: ochre, pattern: p-buti}
  - {figure: gargi, at: [170, 142], scale: 1.1, flip: true, pose: walk, far: {to: [104, 118], hand: hold}, near: {to: [216, 128], hand: hold}, holds: [{part: question-arrow, hand: near, rotate: -100, grip: [-4, 0], scale: 1.1}, {part: question-arrow, hand: near, rotate: -81, grip: [-4, 0], scale: 1.1}]}
  - {part: hide, at: [42, 228], scale: 0.76}
  - {figure: yajnavalkya, at: [36, 200], scale: 0.8, pose: sit, nod: -10, far: teach}
