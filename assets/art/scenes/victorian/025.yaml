description:
  en: Aunt Maud, in a bonnet and a long gown, smiles and hands Tom back his red ball.
  hi: लंबी पोशाक और टोपी पहने मॉड बुआ मुस्कराकर टॉम को उसकी लाल गेंद लौटा रही हैं।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: sage}
  - {part: nursery-railings, at: [0, 172]}
  - {part: sun, at: [124, 40], scale: 0.75}
  - {part: nursery-oval}
  - at: [178, 112]
    scale: 1.08
    flip: true
    color: skin
    group:
      - {part: hand-cup, at: [38, -15], scale: 0.8, rotate: -6}
      - {part: nursery-arm-bent, at: [8, -36], scale: 1.2, rotate: 35, fill: lac}
      - {part: nursery-gown, fill: lac}
      - at: [0, -47]
        scale: 1.05
        rotate: 12
        group:
          - {part: nursery-lady}
      - {part: hand-rest, at: [5, -1], scale: 0.8, rotate: 29}
      - {part: nursery-arm-bent, at: [-7, -35], scale: 1.2, rotate: 70, fill: lac}
  - {part: nursery-ball, at: [121, 100], scale: 1.25}
  - at: [68, 146]
    scale: 0.95
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: slate, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: slate, color: red}
      - {part: hand-cup, at: [38, -24], scale: 0.8, rotate: -36}
      - {part: nursery-arm-bent, at: [8, -27], rotate: 5, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        rotate: -12
        group:
          - {part: nursery-boy, fill: tawny}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: indigo}
      - {part: nursery-jacket, fill: indigo}
      - {part: hand-rest, at: [-10, 10], scale: 0.8, rotate: 85}
      - {part: nursery-arm-straight, at: [-7, -27], rotate: 95, fill: indigo}
