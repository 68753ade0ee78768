description:
  en: A girl kneels under a great sun and waters a seedling that has only two leaves.
  hi: बड़े-से सूरज के नीचे एक लड़की घुटनों के बल बैठकर दो पत्तियों वाले नन्हे पौधे को पानी दे रही है।
ground: sky
sky: day
land: grove
horizon: 200
layers:
  - {part: sun, at: [182, 72], scale: 1.25}
  - {shape: "-2,200! 120,194 242,200! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {shape: "152,204! 190,182 228,204! z", fill: tawny, pattern: p-dot}
  - {shape: "190,186 192,174 190,160", cord: beetle, width: 3}
  - {part: fig-leaf, at: [190, 162], rotate: -35, scale: 1.4, fill: beetle}
  - {part: fig-leaf, at: [190, 162], rotate: -125, scale: 1.2, fill: beetle}
  - {shape: "151,154 168,162 180,184; 151,154 162,166 168,188", pearls: pearl, width: 3}
  - {figure: girl, at: [62, 172], scale: 1.6, pose: kneel, lean: 8, nod: 8, eyes: smiling, near: heart, far: {to: [128, 128], hand: hold}, holds: {part: water-pot, grip: [0, -37], rotate: 14, scale: 0.85}}
