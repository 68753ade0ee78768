description:
  en: Jivan tiptoes off with a tall stack of your books. Behind him a child waits by the new school's empty shelves.
  hi: जीवन आपकी पोथियों का ऊँचा ढेर लिए दबे पाँव जा रहे हैं। पीछे नई पाठशाला की ख़ाली ताक़ों के पास एक बच्ची खड़ी है।
ground: leaf
sky: day
land: village
horizon: 56
layers:
  - {part: hermitage, at: [44, 170], scale: 0.8, fill: ochre-light}
  - {shape: "20,124 68,124; 20,146 68,146", cord: lac, width: 3}
  - {figure: girl, at: [76, 168], scale: 0.66, flip: true, eyes: up, nod: -10}
  - {figure: old-man, at: [150, 156], scale: 0.95, pose: walk, look: back, eyes: sly, near: offer, far: offer}
  - {part: manuscript-stack, at: [200, 147], scale: [0.85, 1.1]}
