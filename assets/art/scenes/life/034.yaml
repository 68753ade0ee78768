description:
  en: At Death's gate the boy Nachiketa raises his palm against the gold and the chariot that Yama, seated on his buffalo, holds out.
  hi: मृत्यु के द्वार पर बालक नचिकेता हथेली उठाकर वह सोना और रथ लेने से मना करता है, जो भैंसे पर बैठे यम उसे दे रहे हैं।
ground: red
layers:
  - {part: gate, at: [44, 240], scale: [1.2, 1.2], fill: beetle}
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
  - {part: pot, at: [102, 238], scale: 1, fill: ochre}
  - {part: coins, at: [102, 215]}
  - {figure: nachiketa, at: [40, 183], scale: 1.15, lean: -3, nod: -10, far: refuse}
