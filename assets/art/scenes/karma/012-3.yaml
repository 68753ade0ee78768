description:
  en: Meera counts on her fingers beside her father's scales. Two identical boys kneel at the pond, peering in for their marble.
  hi: मीरा दुकान के तराज़ू के पास उँगलियों पर गिन रही है। एक-जैसे दो लड़के तालाब के किनारे झुके अपना कंचा ढूँढ़ रहे हैं।
ground: ochre
sky: day
land: village
horizon: 56
layers:
  - {part: river, at: [0, 204]}
  - {shape: "136,66! 242,66! 242,190! 136,190! z", fill: lac}
  - {part: thatch-eave, at: [196, 70]}
  - {part: iron-scales, at: [214, 78], scale: 0.4, fill: ochre}
  - {figure: girl, at: [170, 138], scale: 1.12, flip: true, cloth: sky, eyes: smiling, mouth: speak, far: two}
  - {figure: child, at: [[22, 184], [78, 184]], scale: 0.85, pose: kneel, lean: 30, nod: 16, eyes: sad, far: point-down}
  - {part: rose-apple, at: [104, 226], fill: pearl}
