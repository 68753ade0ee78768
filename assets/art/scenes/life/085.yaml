description:
  en: Two birds with the same fine wings sit in one fig tree. One bends to peck a fig and the other only watches. Below, Angiras points them out to Shaunaka.
  hi: एक ही पीपल पर एक जैसे सुंदर पंखों वाले दो पंछी बैठे हैं। एक झुककर फल खा रहा है, दूसरा बस देख रहा है। नीचे अंगिरा उन्हें शौनक को दिखा रहे हैं।
ground: saffron
sky: day
layers:
  - {shape: "120,26 196,38 236,100 212,154 120,174 28,158 4,100 44,38 z", fill: leaf}
  - {part: fig-spray, at: [[90, 40], [120, 38], [150, 38], [180, 42]], rotate: -90}
  - {part: fig-spray, at: [[208, 56], [222, 80]], rotate: -35}
  - {part: fig-spray, at: [[60, 46], [34, 60], [20, 84], [84, 70], [56, 80]], rotate: -135}
  - {part: fig-spray, at: [[14, 146], [90, 168], [148, 162], [222, 138], [166, 136], [194, 136]], rotate: 90, scale: 0.9}
  - {shape: "98,242! 111,222 112,184 98,160 30,156! 30,151! 100,151 118,166! 126,132 142,120 214,120! 214,125! 146,128 132,146 128,190 130,222 144,242! z", fill: tawny}
  - {part: bird, at: [66, 151], rotate: 20, scale: 1.3, fill: pearl}
  - {part: bird, at: [168, 120], flip: true, scale: 1.35, fill: pearl}
  - {part: rose-apple, at: [[128, 124], [122, 134]], fill: red, scale: 1.4}
  - {shape: "-2,226! 120,224 242,226! 242,242! -2,242! z", fill: indigo, pattern: p-sprig}
  - {figure: angiras, at: [196, 217], scale: 0.58, flip: true, pose: sit, nod: -18, far: point-up}
  - {figure: shaunaka, at: [46, 220], scale: 0.52, pose: kneel, hair-color: pearl, beard-color: pearl, nod: -22, near: joined, far: joined}
