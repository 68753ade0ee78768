description:
  en: By moonlight a thief runs from a house with a chest of gold, looking over his shoulder.
  hi: चाँदनी रात में एक चोर सोने का संदूक लिए, पीछे देखता हुआ, घर से भाग रहा है।
ground: indigo
sky: night
land: village
horizon: 110
layers:
  - {part: moon, at: [196, 52], scale: 0.8}
  - {part: town-house, at: [28, 204], scale: 1.7}
  - {shape: "-2,202! 242,202! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {figure: man, at: [128, 134], scale: 0.95, pose: run, look: back, lean: 6, skin: skin, hat: wrap, hat-color: red, eyes: wide, far: {to: [188, 130], hand: cup, angle: 0}}
  - {part: treasure-chest, at: [190, 129], scale: 1.1, fill: ochre}
  - {part: coins, at: [[196, 200], [84, 202]]}
