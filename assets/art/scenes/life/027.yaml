description:
  en: At the door of their hut Jabala has put down her water pot and knelt. She holds her small son Satyakama by the shoulder and looks him in the eye.
  hi: झोपड़ी के द्वार पर जबाला घड़ा नीचे रखकर घुटनों के बल बैठी हैं। वे अपने छोटे बेटे सत्यकाम का कंधा थामे उसकी आँखों में देख रही हैं।
ground: sage
sky: dawn
land: village
horizon: 64
layers:
  - {part: hermitage, at: [70, 262], scale: [1.9, 1.75], fill: ochre-light, color: pearl}
  - {figure: satyakama, at: [172, 218], scale: 1.65, flip: true, nod: -8, eyes: up, near: hang, far: hang}
  - {figure: jabala, at: [66, 228], scale: 1.62, pose: kneel, lean: 12, nod: -4, eyes: sad, mouth: speak, near: heart, far: {to: [156, 172], hand: clasp, angle: -20}}
  - {part: clay-jar, at: [18, 246], scale: 1.2}
