description:
  en: Sam carries a huge golden key to a green door in a brick garden wall.
  hi: सैम बड़ी-सी सुनहरी चाबी लिए बाग़ की दीवार के हरे दरवाज़े पर खड़ा है।
ground: rose
sky: false
layers:
  - {part: nursery-tint, fill: rose}
  - {part: nursery-tree, at: [84, 110], scale: 0.8}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: sage}
  - {shape: "0,62! 124,62! 124,186! 0,186! z", fill: red, pattern: p-brick}
  - {part: nursery-door, at: [66, 188], scale: [1.1, 0.88]}
  - {part: nursery-oval}
  - {shape: "140,122 66,122;72,124 72,136;84,124 84,134", cord: ochre, width: 6}
  - {shape: "140,122 152,110 164,122 152,134 z", cord: ochre, width: 5}
  - at: [184, 130]
    scale: 1.2
    flip: true
    color: tawny
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: slate, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: slate, color: red}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-boy, fill: ink}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: beetle}
      - {part: nursery-jacket, fill: beetle}
      - {part: hand-hold, at: [15, -5], scale: 0.8, rotate: 4}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 45, fill: beetle}
