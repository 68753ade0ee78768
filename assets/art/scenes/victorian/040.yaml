description:
  en: Clara, in an enormous hat of plumes, roses and cherries, admires herself in a tall looking-glass.
  hi: पंखों, गुलाबों और चेरी से लदा बड़ा हैट पहने क्लारा ऊँचे आईने में ख़ुद को निहार रही है।
ground: sage
sky: false
layers:
  - {part: nursery-tint, fill: sage}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: tawny}
  - {part: nursery-oval, color: lac}
  - {shape: "66,180 66,194;44,202 66,193 88,202", cord: lac, width: 5}
  - {shape: "110,122 97,167 66,186 35,167 22,122 35,77 66,58 97,77 z", fill: ochre}
  - {shape: "103,122 92,162 66,179 40,162 29,122 40,82 66,65 92,82 z", fill: sky}
  - clip: "103,122 92,162 66,179 40,162 29,122 40,82 66,65 92,82 z"
    group:
      - at: [64, 182]
        scale: 0.85
        color: skin
        group:
          - at: [0, -36]
            scale: 1.2
            rotate: -8
            group:
              - {part: nursery-girl, fill: ochre}
              - {part: eye-smiling, at: [0, 3]}
              - {part: mouth-smile, at: [10, -14]}
              - {part: nursery-plumed-hat}
          - {part: nursery-bodice, fill: red}
  - at: [156, 154]
    scale: 0.98
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: red}
      - {part: hand-open, at: [27, -32], scale: 0.8, rotate: -80}
      - {part: nursery-arm-folded, at: [8, -27], rotate: -15, fill: red}
      - at: [0, -36]
        scale: 1.2
        rotate: -8
        group:
          - {part: nursery-girl, fill: ochre}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-plumed-hat}
      - {part: nursery-bodice, fill: red}
      - {part: hand-rest, at: [-10, -8], scale: [0.8, -0.8], rotate: 165}
      - {part: nursery-arm-folded, at: [-7, -27], scale: [1, -1], rotate: 100, fill: red}
