description:
  en: Harriet points a folded umbrella at a big flapping goose. Her little brother hides behind her.
  hi: हैरियट पंख फड़फड़ाते बड़े हंस की ओर बंद छाता ताने खड़ी है। छोटा भाई उसके पीछे छिपा है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: beetle}
  - {part: nursery-oval}
  - {part: goose, at: [96, 116], scale: 1.05}
  - at: [208, 164]
    scale: 0.66
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: indigo, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: indigo, color: red}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-boy, fill: lac}
          - {part: eye-wide, at: [0, 3]}
          - {part: nursery-cap, fill: sky}
      - {part: nursery-jacket, fill: sky}
      - {part: hand-hold, at: [12, -27], scale: 0.8, rotate: -65}
      - {part: nursery-arm-folded, at: [-7, -27], fill: sky}
  - {part: nursery-furled, at: [140, 126], scale: 0.85, rotate: -30, flip: true, fill: indigo}
  - at: [170, 136]
    scale: 1.12
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -16, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 14, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: red}
      - {part: hand-open, at: [44, -39], scale: 0.8, rotate: -28}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -18, fill: red}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-girl, fill: lac}
          - {part: eye-angry, at: [0, 3]}
          - {part: mouth-frown, at: [10, -14]}
      - {part: nursery-bodice, fill: red}
      - {part: hand-hold, at: [18, -10], scale: 0.8, rotate: -6}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 35, fill: red}
