description:
  en: In pouring rain a ferryman poles his boat across the river, with an old woman seated under a parasol.
  hi: तेज़ बारिश में एक माँझी बाँस से नाव खे रहा है। नाव में एक बूढ़ी अम्मा छतरी के नीचे बैठी हैं।
ground: sky
layers:
  - {shape: "-2,28! 242,28! 242,200! -2,200! z", fill: sky, pattern: p-rain, stroke: none}
  - {part: cloud, at: [[50, 26], [130, 20]]}
  - {part: water, at: [0, 186], scale: [1, 1.4]}
  - {figure: old-woman, at: [180, 160], scale: 0.9, flip: true, pose: half, cloth: rose, far: {to: [156, 138], hand: hold}, eyes: smiling, holds: {part: parasol, grip: [0, -4], rotate: -12}}
  - {shape: "122,56 88,226", cord: ochre, width: 3}
  - {figure: farmer, at: [62, 154], scale: 0.92, pose: half, lean: 8, cloth: pearl, hat-color: red, far: {to: [110, 116], hand: hold}, near: {to: [103, 148], hand: hold}}
  - {shape: "6,138! 40,157 120,172 200,164 234,142! 204,192 120,206 36,190 z", fill: red}
  - {shape: "26,162 60,174 120,182 190,176 216,166", pearls: ochre, width: 4}
