description:
  en: At Death's gate the boy Nachiketa raises his palm against the gold and the chariot that Yama, seated on his buffalo, holds out. Three moons count the nights he has waited.
  hi: मृत्यु के द्वार पर बालक नचिकेता हथेली उठाकर वह सोना और रथ लेने से मना करता है, जो भैंसे पर बैठे यम उसे दे रहे हैं। तीन चाँद उसकी प्रतीक्षा की तीन रातें गिनाते हैं।
ground: red
sky: night
land: crags
layers:
  - {part: moon, at: [[124, 11], [146, 11], [168, 11]], scale: 0.4}
  - {shape: "80,224! 240,224! 240,240! 80,240! z", fill: ochre, pattern: p-buti}
  - {part: gate, at: [40, 240], scale: [1.2, 1.2], fill: beetle}
  - {part: buffalo, at: [179, 232], scale: 0.94, flip: true, fill: slate}
  - {part: saddlecloth, at: [179, 232], scale: 0.94, flip: true}
  - figure: yama
    at: [192, 141]
    flip: true
    pose: ride
    lean: 5
    nod: 10
    far: offer
    holds:
      - {part: toy-chariot, grip: [-1, 0], scale: 0.95}
      - {part: mace, hand: near, rotate: -44}
  - {part: treasure-chest, at: [106, 238], scale: 0.85, fill: pearl}
  - {part: coins, at: [[98, 215], [112, 215], [105, 208]]}
  - {figure: nachiketa, at: [33, 183], scale: 1.15, lean: -3, nod: -10, far: refuse}
