description:
  en: Champa climbs a steep path with a water pot on her shoulder. Above are two caves, one empty and one with an old hermit in it.
  hi: चंपा कंधे पर घड़ा लिए खड़ी चढ़ाई चढ़ रही है। ऊपर दो गुफाएँ हैं; एक ख़ाली है और दूसरी में एक बूढ़ा तपस्वी बैठा है।
ground: leaf
sky: noon
land: hills
horizon: 56
layers:
  - {spine: "-10,250,18 90,214,13 150,170,9 170,130,6", fill: ochre}
  - {part: cave, at: [[140, 124], [208, 144]], scale: 0.8}
  - {figure: old-sage, at: [206, 130], scale: 0.36, flip: true, pose: meditate}
  - {figure: woman, at: [66, 168], scale: 0.86, feet: [[42, 234], [98, 212]], lean: 14, nod: -14, eyes: smiling, near: shoulder, far: swing, holds: {part: clay-jar, hand: near, scale: 0.8, grip: [4, 4]}}
