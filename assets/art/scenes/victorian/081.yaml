description:
  en: Harriet stands on a box under bunting, wearing a big gold medal. The Mayor lifts his top hat to her.
  hi: झंडियों के नीचे हैरियट बड़ा सुनहरा तमग़ा पहने पेटी पर खड़ी है। मेयर हैट उठाकर उसे सलाम कर रहे हैं।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: sage}
  - {shape: "0,22 240,22"}
  - {shape: "0,22! 22,22! 11,44! z", fill: red, at: [[20, 0], [72, 0], [124, 0], [176, 0]]}
  - {shape: "0,22! 22,22! 11,44! z", fill: ochre, at: [[46, 0], [98, 0], [150, 0], [202, 0]]}
  - {part: nursery-oval}
  - {shape: "40,190! 108,190! 108,212! 40,212! z", fill: indigo, pattern: p-sprig}
  - at: [184, 120]
    flip: true
    color: skin
    group:
      - {part: hand-hold, at: [41, -51], scale: 0.8, rotate: -66}
      - {part: nursery-arm-bent, at: [8, -36], scale: 1.2, rotate: -25, fill: red}
      - {part: nursery-frock-coat, fill: red}
      - at: [0, -47]
        scale: 1.05
        rotate: 14
        group:
          - {part: nursery-gent}
      - {part: hand-rest, at: [11, -20], scale: 0.8, rotate: -25}
      - {part: nursery-arm-folded, at: [-7, -35], scale: 1.2, rotate: 40, fill: red}
  - {part: nursery-top-hat, at: [134, 58], rotate: -40}
  - at: [72, 137]
    scale: 0.92
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: red}
      - {part: hand-open, at: [30, 4], scale: 0.8, rotate: 45}
      - {part: nursery-arm-straight, at: [8, -27], rotate: 55, fill: red}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-girl, fill: lac}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-bodice, fill: red}
      - {shape: "-4,-35! 10,-35! 5,-16! z", fill: indigo}
      - {shape: "-7,-11 5,-23 17,-11 5,1 z", fill: ochre}
      - {part: star, at: [5, -11], scale: 1.4, fill: red}
      - {part: hand-rest, at: [-23, 7], scale: 0.8, rotate: 105}
      - {part: nursery-arm-straight, at: [-7, -27], rotate: 115, fill: red}
