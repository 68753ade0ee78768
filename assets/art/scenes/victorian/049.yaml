description:
  en: Nell walks in the sunshine, and the dog trots ahead with her folded umbrella in his mouth.
  hi: नेल धूप में टहल रही है और कुत्ता उसका बंद छाता मुँह में दबाए आगे-आगे चल रहा है।
ground: ochre
sky: false
layers:
  - {part: nursery-tint, fill: ochre}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: beetle}
  - {part: nursery-railings, at: [0, 170]}
  - {part: sun, at: [168, 50]}
  - {part: nursery-oval}
  - at: [66, 142]
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -18, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 20, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: indigo}
      - {part: hand-rest, at: [43, -13], scale: 0.8, rotate: 12}
      - {part: nursery-arm-straight, at: [8, -27], rotate: 22, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        rotate: 6
        group:
          - {part: nursery-girl, fill: saffron}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-bodice, fill: indigo}
      - {part: hand-rest, at: [-23, 7], scale: 0.8, rotate: 105}
      - {part: nursery-arm-straight, at: [-7, -27], rotate: 115, fill: indigo}
  - {part: dog, at: [142, 202], scale: 1.15}
  - {part: nursery-furled, at: [196, 112], scale: 0.8, rotate: 78}
  - {shape: "0,0! -9,-7! -9,7! 9,-7! 9,7! z", fill: red, at: [168, 150]}
