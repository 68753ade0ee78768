description:
  en: The child points at a monkey that sits with a mango, but his grandmother turns her back.
  hi: बच्चा आम लिए बैठे बंदर की ओर इशारा कर रहा है, लेकिन दादी पीठ फेरे खड़ी हैं।
ground: lac
sky: dusk
land: grove
layers:
  - {shape: "-2,204! 242,204! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {spine: "232,210,9! 234,160,7 214,128,5 164,126,2", fill: tawny}
  - {part: spray, at: [[166, 128], [200, 134]], rotate: 50}
  - {part: monkey, at: [208, 124], scale: 0.9, flip: true}
  - {part: ripe-mango, at: [176, 108], scale: 0.8}
  - {figure: old-woman, at: [58, 146], scale: 0.9, flip: true, cloth: rose, eyes: closed, mouth: frown, far: refuse}
  - {figure: child, at: [122, 162], scale: 1.1, look: back, cloth: pearl, eyes: sad, far: {to: [156, 124], hand: point}}
