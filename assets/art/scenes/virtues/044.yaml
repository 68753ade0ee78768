description:
  en: A young man in a tall turban and many jewels smiles into a large mirror.
  hi: ऊँची पगड़ी और ढेर सारे गहने पहने एक युवक बड़े-से आईने में ख़ुद को देखकर मुस्करा रहा है।
ground: lac
land: room
layers:
  - {part: ray-ring, at: [80, 96], scale: 1.15}
  - {figure: prince, at: [76, 198], scale: 1.55, pose: half, hat: turban, hat-color: rose, necklace: jewels, scarf: ochre, eyes: smiling, near: heart, far: {to: [178, 172], hand: hold}, holds: {part: asura-mirror, scale: 1.3}}
  - {group: [{part: face-youth}, {part: eye-smiling}, {part: hair-long, fill: ink, color: slate}, {part: hat-turban, fill: rose}], at: [177, 143], scale: 1, flip: true, color: skin}
  - {shape: "-2,208! 242,208! 242,242! -2,242! z", fill: beetle, pattern: p-sprig}
