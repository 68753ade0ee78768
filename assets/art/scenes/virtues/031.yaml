description:
  en: A man sits alone at a feast, chin on fist, beside full bowls and an empty doorway.
  hi: एक आदमी दावत में ठुड्डी पर हाथ रखे अकेला बैठा है। कटोरे भरे हैं और दरवाज़ा सूना है।
ground: indigo
sky: night
layers:
  - {part: gate, at: [182, 180], scale: 0.85, fill: slate}
  - {part: moon, at: [182, 104], scale: 0.7}
  - {shape: "-2,178! 242,178! 242,242! -2,242! z", fill: red, pattern: p-sprig}
  - {figure: courtier, at: [58, 168], scale: 1.05, pose: sit, lean: 8, nod: 10, hat-color: beetle, eyes: sad, far: chin}
  - {part: rice-bowl, at: [[136, 202], [200, 202]], scale: 0.9, fill: ochre}
