description:
  en: A young woman reads a great book on a stand and points up at the moon and stars in a window.
  hi: एक युवती रेहल पर रखी बड़ी पोथी पढ़ते हुए खिड़की में दिखते चाँद-तारों की ओर इशारा कर रही है।
ground: ochre
land: room
layers:
  - {shape: "130,112! 130,70! 146,50 178,34! 210,50 226,70! 226,112! z", fill: indigo}
  - {part: moon, at: [184, 76], scale: 1.1}
  - {part: star, at: [[150, 76], [210, 98], [160, 98]]}
  - {shape: "-2,196! 242,196! 242,242! -2,242! z", fill: red, pattern: p-sprig}
  - {part: lesson-stand, at: [180, 206], scale: 1.25, fill: beetle}
  - {figure: jabala, at: [62, 172], scale: 1.15, pose: sit, nod: -8, far: point-up}
