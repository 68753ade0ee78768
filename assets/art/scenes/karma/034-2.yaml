description:
  en: At night Bhola the doorkeeper holds the gate ajar and lifts one finger. A woman who sits waiting by the wall holds out her bowl of gram.
  hi: रात में द्वारपाल भोला फाटक ज़रा-सा खोलकर एक उँगली उठाता है। दीवार के पास इंतज़ार में बैठी स्त्री चने का कटोरा बढ़ा रही है।
ground: sage
sky: night
land: wall
horizon: 70
layers:
  - {part: gate, at: [190, 232], scale: 1.15, fill: lac}
  - {shape: "206,232! 206,82! 224,98! 224,232! z", fill: ochre-light}
  - {figure: man, at: [176, 158], scale: 0.9, flip: true, eyes: sly, far: warn, near: shoulder, holds: {part: staff, hand: near, scale: 0.8, grip: [0, -30]}}
  - {figure: woman, at: [40, 198], scale: 0.95, pose: sit, eyes: smiling, far: offer, holds: {part: bowl, scale: 0.7}}
