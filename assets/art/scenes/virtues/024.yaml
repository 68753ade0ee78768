description:
  en: A frightened boy stands on a rock in the river while a crocodile opens its jaws below.
  hi: डरा हुआ लड़का नदी में एक चट्टान पर खड़ा है। नीचे मगरमच्छ मुँह खोले है।
ground: red
sky: dusk
land: crags
layers:
  - {shape: "-2,150! 60,144 140,152 242,146! 242,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {shape: "158,208! 166,186! 174,180! 180,148! 222,146! 230,168! 242,176! 242,208! 200,214 z", fill: rose}
  - {part: crocodile, at: [52, 180], scale: 1.1, rotate: -18}
  - {figure: boy, at: [196, 104], scale: 0.98, flip: true, nod: 16, eyes: wide, near: heart, far: refuse}
