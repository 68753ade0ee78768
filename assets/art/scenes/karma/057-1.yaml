description:
  en: Mohan has pulled up his boat and holds out the oar. Your old mother is wandering off towards an empty judge's seat under a tree.
  hi: मोहन नाव किनारे लगाकर चप्पू बढ़ा रहा है। बूढ़ी माँ भटकती हुई पेड़ के नीचे पंच के ख़ाली आसन की ओर जा रही हैं।
ground: red
sky: day
land: grove
horizon: 56
layers:
  - {part: tree-neem, at: [26, 140], scale: 0.8}
  - {part: rug, at: [30, 146], scale: 0.45, fill: ochre}
  - {figure: old-woman, at: [86, 134], scale: 0.56, flip: true, pose: walk, nod: -14, eyes: up}
  - {part: river, at: [0, 204]}
  - {figure: farmer, at: [186, 146], scale: 0.9, flip: true, near: heart, far: hold, holds: {part: staff, scale: 0.7}}
  - {spine: "137,176,2 137,192,6 137,206,4", fill: tawny}
  - {shape: "104,200! 170,212 240,204! 226,232 170,238 122,226 z", fill: ochre}
