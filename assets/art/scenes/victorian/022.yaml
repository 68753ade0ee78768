description:
  en: A crow has settled on Clara’s grand hat. She stares in dismay, while a small boy points and laughs.
  hi: क्लारा के शानदार हैट पर कौआ आ बैठा है। वह हक्की-बक्की है और एक छोटा लड़का उँगली दिखाकर हँस रहा है।
ground: sage
sky: false
layers:
  - {part: nursery-tint, fill: sage}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: beetle}
  - {part: nursery-railings, at: [0, 176]}
  - {part: nursery-oval, color: lac}
  - at: [156, 164]
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: red}
      - {part: hand-open, at: [38, -22], scale: 0.8, rotate: -31}
      - {part: nursery-arm-bent, at: [8, -27], rotate: 10, fill: red}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-girl, fill: ochre}
          - {part: eye-wide, at: [0, 3]}
          - {part: mouth-frown, at: [10, -14]}
          - {part: nursery-plumed-hat}
      - {part: nursery-bodice, fill: red}
      - {part: hand-open, at: [-37, -22], scale: [0.8, -0.8], rotate: 211}
      - {part: nursery-arm-bent, at: [-7, -27], scale: [1, -1], rotate: 170, fill: red}
  - {part: crow, at: [152, 66], scale: 0.9, rotate: -10, flip: true}
  - at: [54, 156]
    scale: 0.82
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: indigo, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: indigo, color: red}
      - {part: hand-point, at: [39, -49], scale: 0.8, rotate: -45}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -35, fill: sky}
      - at: [0, -36]
        scale: 1.2
        rotate: -18
        group:
          - {part: nursery-boy, fill: lac}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: sky}
      - {part: nursery-jacket, fill: sky}
      - {part: hand-rest, at: [3, -10], scale: 0.8, rotate: -5}
      - {part: nursery-arm-folded, at: [-7, -27], rotate: 60, fill: sky}
