description:
  en: Cecil sits in the pond with a lily pad on his head. The big wheel of his bicycle sticks out of the water.
  hi: सेसिल तालाब में बैठा है और उसके सिर पर कमल का पत्ता है। साइकिल का बड़ा पहिया पानी से बाहर निकला है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,140! 240,140! 240,240! 0,240! z", fill: sage}
  - {part: nursery-wheel, at: [62, 138], scale: [0.9, 1.05], rotate: 20}
  - at: [160, 166]
    scale: 1.3
    flip: true
    color: skin
    group:
      - {part: hand-open, at: [38, -27], scale: 0.8, rotate: -41}
      - {part: nursery-arm-bent, at: [8, -27], fill: red}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-boy, fill: ochre}
          - {part: eye-wide, at: [0, 3]}
          - {part: mouth-frown, at: [10, -14]}
          - {shape: "-22,-32! -10,-47 12,-47 24,-36! 2,-39 z", fill: beetle}
          - {part: flower, at: [0, -50], scale: 1.2}
      - {part: nursery-jacket, fill: red}
      - {part: hand-open, at: [-37, -22], scale: [0.8, -0.8], rotate: 211}
      - {part: nursery-arm-bent, at: [-7, -27], scale: [1, -1], rotate: 170, fill: red}
  - {shape: "0,164! 40,158 80,166 120,158 160,166 200,158 240,164! 240,240! 0,240! z", fill: indigo, pattern: p-wave}
  - {part: nursery-oval, color: lac}
  - {part: river-fish, at: [96, 188], rotate: -15, fill: saffron}
  - {shape: "0,0! -8,-12 -2,-17 2,-11 z", fill: pearl, at: [[116, 152], [204, 154], [128, 142]]}
