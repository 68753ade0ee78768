description:
  en: At night Ammini comes with a lamp to where an old man sits up in bed, pointing. Across the lane a child lies ill in a lit doorway.
  hi: रात में अम्मिणी दीया लिए वहाँ आती हैं जहाँ एक बूढ़ा खाट पर बैठा उँगली उठा रहा है। गली के पार उजले द्वार में एक बीमार बच्चा लेटा है।
ground: red
sky: night
land: village
horizon: 60
layers:
  - {part: hermitage, at: [196, 136], scale: 0.62, fill: ochre-light}
  - {figure: child, at: [198, 128], scale: 0.4, pose: sleep, blanket: indigo}
  - {part: cot, at: [40, 236], scale: 0.8}
  - {figure: old-man, at: [42, 180], scale: 0.8, pose: sit, shadow: false, eyes: angry, far: point}
  - {figure: woman, at: [146, 164], scale: 0.86, flip: true, cloth: pearl, top-color: beetle, near: heart, far: offer, holds: clay-lamp}
