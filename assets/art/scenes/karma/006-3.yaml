description:
  en: In the rain Bashir holds a big banana leaf over his head and waves you under. A wet goat kid stands shivering outside it.
  hi: बारिश में बशीर सिर पर केले का बड़ा पत्ता ताने आपको नीचे बुलाता है। एक भीगा मेमना बाहर खड़ा काँप रहा है।
ground: ochre
sky: monsoon
horizon: 70
layers:
  - {shape: "0,60! 240,60! 240,240! 206,240! 206,86! 90,86! 90,240! 0,240! z", fill: none, pattern: p-rain, stroke: none}
  - {part: frond, at: [216, 96], flip: true, scale: 2.4, fill: beetle}
  - {part: goat-kid, at: [36, 228], scale: 1.05}
  - {figure: child, at: [166, 172], scale: 1.25, flip: true, lower: skirt, top: coat, cloth: sky, necklace: none, earring: none, eyes: smiling, mouth: speak, far: ask, near: {to: [204, 112], hand: hold}}
  - {spine: "214,94,2 204,112,1.6", fill: beetle}
