description:
  en: The thief shrinks from a huge shadow on the wall. It is cast by a tiny mouse beside a lamp.
  hi: चोर दीवार पर पड़ी विशाल परछाईं से डरकर सिमट रहा है। परछाईं दीये के पास खड़े नन्हे चूहे की है।
ground: lac
land: room
layers:
  - {shape: "104,196! 110,84 170,38 242,54! 242,196! z", fill: ochre}
  - {shape: "156,196! 152,150! 132,136! 136,128! 156,136! 152,114 122,92! 150,82 166,82! 172,62 192,66 194,86 182,96! 200,126 210,166 204,196! z", fill: ink}
  - {shape: "204,188 228,180 230,150; 128,94 120,108; 128,92 124,76", width: 1.5}
  - {shape: "-2,194! 242,194! 242,242! -2,242! z", fill: indigo, pattern: p-dot}
  - {figure: man, at: [54, 170], pose: kneel, lean: -12, nod: -8, skin: skin, hat: wrap, hat-color: red, eyes: wide, near: heart, far: refuse}
  - {part: mouse-upright, at: [146, 204], scale: 0.7, flip: true, fill: pearl}
  - {part: lamp, at: [112, 204], scale: 1.6}
