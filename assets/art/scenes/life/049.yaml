description:
  en: At dusk a dusty traveller sags on his staff and begins to apologise. The woman of the house is already stepping out of her lamplit door with a heaped dish of rice.
  hi: साँझ को धूल से सना एक राही लाठी पर झुका, संकोच से कुछ कहने लगता है। घर की स्त्री दीयों से जगमग द्वार से चावल की भरी थाली लिए पहले ही निकल आई है।
ground: red
sky: dusk
land: village
horizon: 84
layers:
  - {part: tree-palm, at: [10, 150], scale: 0.8}
  - {part: hermitage, at: [192, 230], scale: [1.3, 1.5], fill: ochre-light, color: pearl}
  - {part: clay-lamp, at: [[136, 229], [230, 229]]}
  - {figure: farmer, at: [42, 166], scale: 0.9, feet: [[24, 232], [60, 232]], lean: 22, nod: -4, hat-color: sky, cloth: pearl, beard: short, eyes: sad, mouth: speak, near: heart, far: {to: [92, 158], hand: hold}, holds: {part: staff, scale: 0.75, grip: [0, 0]}}
  - {part: bundle, at: [14, 212], scale: 0.9, fill: indigo}
  - {figure: woman, at: [190, 156], scale: 0.92, flip: true, pose: walk, cloth: beetle, top-color: red, lean: 10, eyes: smiling, mouth: speak, far: {to: [132, 156], hand: cup, angle: 0}, near: {to: [152, 158], hand: cup, angle: 0}}
  - {part: rice-bowl, at: [134, 153], scale: 0.8, fill: leaf}
