description:
  en: Three seekers sit together, one touching his eye, one his ear, while the third tastes a mango. Above them an elephant, a bird, a cow and a tree all stand within one golden light.
  hi: तीन साधक साथ बैठे हैं। एक अपनी आँख छू रहा है, दूसरा कान, और तीसरी आम चख रही है। ऊपर हाथी, चिड़िया, गाय और पेड़, सब एक ही सुनहरे उजाले में खड़े हैं।
ground: saffron
layers:
  - {shape: "-2,146! 120,138 242,146! 242,242! -2,242! z", fill: indigo}
  - {shape: "14,132! 22,84 66,44 132,28 194,46 224,86 230,132! z", fill: ochre}
  - {shape: "14,132! 22,84 66,44 132,28 194,46 224,86 230,132! z", pearls: pearl, width: 3}
  - {part: tree-mango, at: [82, 130], scale: 0.5}
  - {part: elephant, at: [150, 130], scale: 0.7}
  - {part: bird, at: [136, 63], scale: 0.46}
  - {part: cow, at: [42, 130], scale: 0.34}
  - {figure: old-renunciate, at: [38, 210], scale: 0.82, pose: sit, far: eye}
  - {figure: renunciate, at: [118, 211], scale: 0.76, pose: sit, cloth: rose, top-color: rose, near: ear}
  - {figure: nun, at: [202, 210], scale: 0.82, flip: true, pose: sit, eyes: smiling, far: {to: [174, 186], hand: cup, angle: 0}}
  - {part: ripe-mango, at: [173, 185], scale: 0.5}
