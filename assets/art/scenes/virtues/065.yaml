description:
  en: The potter kneels in tears before the two halves of a broken jar.
  hi: कुम्हार टूटे घड़े के दो टुकड़ों के सामने घुटनों के बल बैठा रो रहा है।
ground: lac
sky: night
land: crags
horizon: 110
layers:
  - {part: moon, at: [184, 66]}
  - {shape: "-2,186! 242,186! 242,242! -2,242! z", fill: ochre, pattern: p-dot}
  - {group: [{part: clay-jar, scale: 2, fill: sky}], clip: "-44,-74! 0,-74! -8,-50! 6,-36! -6,-20! 2,4! -44,4! z", at: [166, 194], rotate: -12}
  - {group: [{part: clay-jar, scale: 2, fill: sky}], clip: "44,-74! 0,-74! -8,-50! 6,-36! -6,-20! 2,4! 44,4! z", at: [184, 194], rotate: 16}
  - {figure: man, at: [50, 168], scale: 1.1, pose: kneel, lean: 12, nod: 14, hat: none, eyes: weeping, near: heart, far: ask}
