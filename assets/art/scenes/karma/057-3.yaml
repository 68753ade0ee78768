description:
  en: Nandu sleeps on his feet, propped on his staff beside the rising river. Far off, a house is lit with lamps for a wedding.
  hi: चढ़ती नदी के किनारे नंदू लाठी के सहारे खड़े-खड़े सो रहा है। दूर एक घर ब्याह के दीयों से जगमगा रहा है।
ground: red
sky: night
horizon: 66
layers:
  - {part: hall, at: [48, 130], scale: 0.46, fill: ochre-light, color: beetle}
  - {part: garland, at: [48, 72], scale: 0.6}
  - {part: clay-lamp, at: [[12, 146], [36, 146], [60, 146], [84, 146]], scale: 0.7}
  - {figure: man, at: [180, 136], flip: true, hat-color: sky, lean: 14, nod: 22, eyes: closed, mouth: speak, far: {to: [128, 120], hand: hold}, holds: {part: staff, scale: 0.85}}
  - {part: river, at: [0, 206]}
