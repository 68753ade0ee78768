description:
  en: Hugh sits alone on the low end of a see-saw. The other end sticks up, empty.
  hi: ह्यू सी-सॉ के नीचे वाले सिरे पर अकेला बैठा है। दूसरा सिरा ख़ाली है और हवा में उठा है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: sage}
  - {part: cloud, at: [172, 36], scale: 0.75}
  - {part: nursery-oval, color: lac}
  - {shape: "104,146! 126,198! 82,198! z", fill: leaf}
  - {shape: "34,112 36,94;28,93 44,96", cord: slate, width: 3}
  - {shape: "18,102! 216,190! 212,199! 14,111! z", fill: red}
  - {shape: "100,146 104,142 108,146 104,150 z", fill: ochre}
  - at: [184, 164]
    scale: 1.1
    flip: true
    color: skin
    group:
      - {part: nursery-leg-bent, at: [5, 2], rotate: -16, fill: pearl, color: red}
      - {part: nursery-leg-bent, at: [-5, 2], rotate: -8, fill: pearl, color: red}
      - rotate: 8
        group:
          - {part: hand-hold, at: [28, -27], scale: 0.8, rotate: -65}
          - {part: nursery-arm-folded, at: [8, -27], fill: indigo}
          - at: [0, -36]
            scale: 1.2
            rotate: 16
            group:
              - {part: nursery-boy, fill: saffron}
              - {part: eye-sad, at: [0, 3]}
              - {part: mouth-frown, at: [10, -14]}
          - {part: nursery-jacket, fill: indigo}
          - {part: hand-rest, at: [8, -1], scale: 0.8, rotate: 19}
          - {part: nursery-arm-bent, at: [-7, -27], rotate: 60, fill: indigo}
