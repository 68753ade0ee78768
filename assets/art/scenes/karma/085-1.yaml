description:
  en: Under the stars Nila sits by a lamp and points to her own brow. In the next room an old man lies reaching out a hand.
  hi: तारों के नीचे नीला दीये के पास बैठी अपने माथे की ओर इशारा करती हैं। बग़ल के कमरे में लेटा एक बूढ़ा हाथ बढ़ा रहा है।
ground: saffron
sky: night
horizon: 70
layers:
  - {part: hermitage, at: [58, 190], scale: [1.35, 0.95], fill: indigo}
  - {figure: old-man, at: [62, 178], scale: 0.48, pose: lie, eyes: sad, mouth: speak, blanket: red, near: reach}
  - {figure: sulabha, at: [186, 196], scale: 1.1, flip: true, pose: sit, cloth: indigo, top-color: sky, eyes: smiling, far: {to: [158, 116], hand: point, angle: -140}}
  - {part: lamp, at: [116, 232], scale: 1.4}
