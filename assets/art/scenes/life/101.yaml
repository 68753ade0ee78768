description:
  en: Among the clouds a gandharva plays the vina and an apsaras dances, under a row of stars, each larger than the last. Far below, a sage with nothing at all sits smiling under a tree.
  hi: बादलों पर एक गंधर्व वीणा बजा रहा है और अप्सरा नाच रही है; ऊपर तारों की क़तार में हर तारा पिछले से बड़ा है। बहुत नीचे एक ऋषि, जिनके पास कुछ भी नहीं, पेड़ तले बैठे मुस्कुरा रहे हैं।
ground: indigo
sky: false
layers:
  - {part: star, at: [14, 54], scale: 0.6, fill: ochre}
  - {part: star, at: [30, 44], scale: 1.1, fill: ochre}
  - {part: star, at: [58, 32], scale: 1.8, fill: ochre}
  - {part: star, at: [102, 28], scale: 3, fill: ochre}
  - {part: halo, at: [58, 124], scale: 2.3, fill: red}
  - {shape: "116,242! 150,204 196,192 242,194! 242,242! z", fill: sage}
  - {spine: "224,240,5 221,206,3.5 214,180,3", fill: tawny}
  - {part: crown, at: [[228, 184], [202, 172]], scale: 0.6}
  - {figure: old-sage, at: [174, 218], scale: 0.56, flip: true, pose: meditate, eyes: smiling}
  - {part: cloud, at: [[200, 140], [156, 144]], scale: [0.8, 0.65], fill: pearl, color: sky}
  - {part: cloud, at: [62, 234], scale: [1.3, 0.75], fill: pearl, color: sky}
  - figure: gandharva
    at: [180, 104]
    scale: 0.92
    flip: true
    pose: sit
    nod: 8
    eyes: smiling
    halo: rose
    cloth: red
    pattern: p-dot
    near: {to: [180, 94], hand: teach}
    far: {to: [140, 74], hand: hold}
    holds: {part: vina, grip: [30, 0], rotate: -26, scale: 0.95, fill: beetle}
  - figure: apsaras
    at: [58, 150]
    scale: 0.96
    pose: dance
    cloth: ochre
    lean: -6
    nod: -4
    eyes: smiling
    scarf: pearl
    near: {to: [16, 94], hand: teach}
    far: {to: [104, 124], hand: teach, angle: -50}
