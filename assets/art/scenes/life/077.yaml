description:
  en: Agni lunges and hurls a great blaze at a single blade of grass, which stays green. The tall, shining Yaksha looks on and points to it.
  hi: अग्नि झपटकर एक अकेले तिनके पर प्रचंड लपटें फेंक रहे हैं, पर वह हरा ही रहता है। ऊँचे, तेजस्वी यक्ष उसकी ओर संकेत करते हुए देख रहे हैं।
ground: leaf
sky: monsoon
layers:
  - {part: aureole, at: [206, 134], scale: [0.8, 1.02], fill: indigo, color: ochre}
  - {part: great-blaze, at: [134, 234], scale: [1.05, 1.4], fill: red}
  - {part: great-blaze, at: [134, 234], scale: [0.88, 1.16], fill: saffron}
  - {part: great-blaze, at: [134, 234], scale: [0.72, 0.88], fill: ochre}
  - {shape: "134,146! 142,170! 150,162! 158,196 152,224 134,232 116,224 110,196 116,168! 123,176! z", fill: pearl}
  - {part: grass-blade, at: [131, 228], scale: 0.92, rotate: -2}
  - {figure: yaksha, at: [210, 148], scale: 0.95, flip: true, nod: 8, eyes: smiling, far: {to: [174, 146], hand: point}, near: heart}
  - {part: cloud, at: [[30, 236], [210, 242], [110, 252]], fill: sky, color: pearl}
  - {part: flame, at: [104, 128], scale: 1.2, rotate: 130}
  - {figure: agni, at: [46, 156], scale: 0.9, feet: [[6, 224], [78, 224]], lean: 14, nod: 4, eyes: angry, scarf: pearl, far: {to: [98, 132], hand: spread}, near: raise, holds: {part: flame, hand: near, fill: ochre}}
