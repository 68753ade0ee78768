description:
  en: Sam runs up and holds out a fat red purse to Mr Pell, a whiskered gentleman in a top hat.
  hi: सैम दौड़कर आता है और ऊँचा हैट पहने पेल साहब को उनका भरा हुआ लाल बटुआ देता है।
ground: rose
sky: false
layers:
  - {part: nursery-tint, fill: rose}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: sage}
  - {part: nursery-railings, at: [0, 176]}
  - {shape: "130,176 130,50", stroke: leaf, width: 4}
  - {shape: "122,54! 116,28! 144,28! 138,54! z", fill: ochre}
  - {shape: "112,28! 130,14! 148,28! z", fill: leaf}
  - {part: nursery-oval}
  - at: [178, 126]
    flip: true
    color: skin
    group:
      - {part: hand-open, at: [30, -28], scale: 0.8, rotate: -45}
      - {part: nursery-arm-folded, at: [8, -36], scale: 1.2, rotate: 20, fill: slate}
      - {part: nursery-frock-coat, fill: slate}
      - at: [0, -47]
        scale: 1.05
        rotate: 8
        group:
          - {part: nursery-gent}
          - {part: nursery-top-hat, at: [0, -35], rotate: -6}
      - {part: hand-rest, at: [-1, 1], scale: 0.8, rotate: 39}
      - {part: nursery-arm-bent, at: [-7, -35], scale: 1.2, rotate: 80, fill: slate}
  - at: [60, 146]
    scale: 0.98
    color: tawny
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -22, fill: slate, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 30, fill: slate, color: red}
      - {part: hand-cup, at: [37, -19], scale: 0.8, rotate: -26}
      - {part: nursery-arm-bent, at: [8, -27], rotate: 15, fill: beetle}
      - at: [0, -36]
        scale: 1.2
        rotate: -10
        group:
          - {part: nursery-boy, fill: ink}
          - {part: eye-open, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: beetle}
      - {part: nursery-jacket, fill: beetle}
      - {part: hand-hold, at: [-27, -4], scale: 0.8, rotate: 89}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 130, fill: beetle}
  - {shape: "102,94! 124,94! 132,112 113,121 94,112 z", fill: red, pattern: p-sprig}
  - {shape: "102,94 124,94", cord: ochre, width: 3}
  - {shape: "110,89 113,86 116,89 113,92 z", fill: ochre}
