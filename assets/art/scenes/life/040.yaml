description:
  en: The old teacher, seen close at the hermitage gate, lifts a finger to call one more thing. Far down the road to town a young man with a bundle on a stick looks back.
  hi: आश्रम के द्वार पर पास से दिखते बूढ़े गुरु उँगली उठाकर एक बात और कहते हैं। दूर नगर की राह पर लाठी में पोटली बाँधे एक युवक मुड़कर देखता है।
ground: sage
sky: dawn
land: hills
horizon: 60
layers:
  - {spine: "206,84,2 168,98,4 204,128,8 184,176,15 130,216,24 110,260,30", fill: ochre}
  - {part: far-town, at: [202, 86], scale: 0.62}
  - {part: tree-blossom, at: [226, 232], scale: 0.55}
  - {shape: "196,116 218,100", cord: lac, width: 1.4}
  - {part: bundle, at: [216, 102], scale: 0.6, fill: indigo}
  - {figure: student, at: [186, 138], scale: 0.52, pose: walk, look: back, cloth: red, trim: pearl, eyes: smiling, far: {to: [200, 114], hand: hold}, near: bless}
  - {shape: "-2,40! 96,40! 96,242! -2,242! z", fill: red}
  - {shape: "96,44 96,242", cord: ochre, width: 5}
  - {part: thatch-eave, at: [44, 52]}
  - {figure: old-sage, at: [36, 244], scale: 1.9, pose: half, cloth: pearl, lean: -2, eyes: sad, mouth: speak, near: heart, far: {to: [128, 150], hand: point, angle: -75}}
