description:
  en: Shaunaka has set down his tall pile of books and kneels with empty, open hands as a shaft of light falls on him. Angiras raises one finger.
  hi: शौनक पोथियों का ऊँचा ढेर नीचे रखकर ख़ाली हाथ फैलाए घुटनों पर बैठे हैं और उन पर प्रकाश की धारा गिर रही है। अंगिरा एक उँगली उठाए हैं।
ground: saffron
sky: monsoon
layers:
  - {shape: "112,18! 152,18! 186,226! 52,226! z", fill: pearl}
  - {shape: "116,20! 62,226! 74,226! 121,20! 126,20! 90,226! 104,226! 130,20! 135,20! 134,226! 148,226! 139,20! 144,20! 164,226! 176,226! 148,20! z", fill: ochre, stroke: none}
  - {part: cloud, at: [[74, 38], [192, 38]], scale: 0.95, fill: indigo, color: pearl}
  - {part: ray-ring, at: [132, 22], scale: 0.75}
  - {shape: "-2,216! 242,216! 242,242! -2,242! z", fill: red, pattern: p-sprig}
  - {part: manuscript-stack, at: [[30, 234], [28, 178]], scale: [0.9, 1]}
  - {figure: shaunaka, at: [114, 188], scale: 1.1, pose: kneel, hair-color: pearl, beard-color: pearl, cloth: sky, nod: -26, far: {to: [164, 160], hand: open, angle: -35}, near: {to: [72, 146], hand: open, angle: -140, turn: true}}
  - {figure: angiras, at: [218, 158], scale: 0.88, flip: true, nod: 10, eyes: smiling, far: warn, near: heart}
