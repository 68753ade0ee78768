description:
  en: Tom hangs his head, cap in hand, before a brick house with a large jagged hole in its window. His cricket bat stands behind him.
  hi: टॉम टोपी हाथ में लिए, सिर झुकाए खड़ा है। ईंटों के घर की खिड़की में बड़ा-सा छेद है और उसका बल्ला पीछे टिका है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: sage}
  - {shape: "0,0! 122,0! 122,184! 0,184! z", fill: red, pattern: p-brick}
  - {part: nursery-window, at: [70, 108], scale: 1.1, fill: sky}
  - {shape: "70,72! 77,94! 98,84! 87,106! 101,122! 80,120! 72,146! 62,122! 41,130! 53,108! 40,88! 62,94! z", fill: ink}
  - {part: nursery-oval}
  - at: [204, 196]
    rotate: -12
    group:
      - {shape: "0,-44 0,-66", cord: lac, width: 3}
      - {shape: "-6,-46! 6,-46! 6,0! -6,0! z", fill: ochre}
  - {shape: "70,194! 80,182! 86,197! z", fill: pearl}
  - {shape: "98,198! 104,188! 116,199! z", fill: pearl}
  - at: [170, 132]
    scale: 1.18
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: slate, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: slate, color: red}
      - rotate: 5
        group:
          - at: [0, -36]
            scale: 1.2
            rotate: 20
            group:
              - {part: nursery-boy, fill: tawny}
              - {part: eye-sad, at: [0, 3]}
              - {part: mouth-frown, at: [10, -14]}
          - {part: nursery-jacket, fill: indigo}
          - {part: nursery-cap, at: [22, -38], rotate: 180, fill: indigo}
          - {part: hand-hold, at: [10, -2], scale: 0.8, rotate: 14}
          - {part: nursery-arm-bent, at: [-7, -27], rotate: 55, fill: indigo}
