description:
  en: A prince with a flame at his heart reaches after a dancer. She raises her palm to say no.
  hi: एक राजकुमार, जिसके सीने में लपट जल रही है, नर्तकी की ओर हाथ बढ़ाता है। वह हथेली उठाकर मना कर देती है।
ground: lac
sky: night
land: wall
layers:
  - {part: gate, at: [190, 208], scale: [1.15, 1.08], fill: sky}
  - {shape: "-2,206! 242,206! 242,242! -2,242! z", fill: indigo, pattern: p-buti}
  - {figure: puru, at: [46, 152], scale: 0.92, pose: walk, lean: 8, eyes: wide, far: ask}
  - {part: flame, at: [52, 146], scale: 1.2}
  - {figure: lady, at: [190, 142], scale: 0.9, flip: true, cloth: red, top-color: beetle, mouth: frown, near: hip, far: refuse}
