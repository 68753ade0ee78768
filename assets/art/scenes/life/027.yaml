description:
  en: At the door of their hut Jabala has put down her water pot. She rests a hand on the shoulder of her small son Satyakama, who looks up at her.
  hi: झोपड़ी के द्वार पर जबाला ने पानी का घड़ा नीचे रख दिया है। वे नन्हे सत्यकाम के कंधे पर हाथ रखे हैं और वह सिर उठाकर उन्हें देख रहा है।
ground: sage
layers:
  - {part: tree-cypress, at: [218, 228], scale: [1.1, 1.4]}
  - {shape: "10,60! 190,60! 190,226! 10,226! z", fill: pearl}
  - {shape: "50,226! 50,112 66,76 112,64 160,78 178,112 178,226! z", fill: sky}
  - {shape: "44,226 44,112 61,72 112,58 165,74 184,112 184,226", stroke: red, width: 3, dash: "0 6"}
  - {part: flower, at: [[27, 92], [27, 118], [27, 144], [27, 170]], scale: 1.2}
  - {part: thatch-eave, at: [100, 60], scale: [1.45, 1.2]}
  - {shape: "-2,224! 242,224! 242,242! -2,242! z", fill: lac}
  - {figure: satyakama, at: [158, 182], scale: 1.15, flip: true, nod: -22, far: hang, near: hang}
  - {figure: jabala, at: [84, 152], scale: 1.02, lean: 14, nod: 12, near: heart, far: {to: [146, 150], hand: rest}}
  - {part: pot, at: [30, 236], scale: 2, fill: saffron}
