description:
  en: Cecil rides a tall penny-farthing bicycle with his nose in the air and no hands, straight towards a pond.
  hi: सेसिल नाक ऊपर किए, हैंडल छोड़कर ऊँचे पहिए वाली साइकिल चला रहा है। ठीक सामने तालाब है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: sage}
  - {shape: "82,194 67,207 30,212 -7,207 -22,194 -7,181 30,176 67,181 z", fill: indigo, pattern: p-wave}
  - {part: cloud, at: [52, 104], scale: 0.7, fill: pearl, color: sky}
  - {part: nursery-oval, color: lac}
  - {part: nursery-wheel, at: [130, 156]}
  - {part: nursery-wheel, at: [196, 188], scale: 0.32}
  - {shape: "130,156 128,98 116,96;130,104 166,114 188,146 196,188", cord: ink, width: 2.5}
  - at: [150, 98]
    scale: 0.9
    flip: true
    color: skin
    group:
      - {part: nursery-leg-bent, at: [5, 2], rotate: 10, fill: pearl, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: -22, fill: pearl, color: red}
      - {part: hand-open, at: [45, -32], scale: 0.8, rotate: -18}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -8, fill: red}
      - at: [0, -36]
        scale: 1.2
        rotate: -24
        group:
          - {part: nursery-boy, fill: ochre}
          - {part: eye-closed, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: red}
      - {part: nursery-jacket, fill: red}
      - {part: hand-open, at: [-44, -24], scale: [0.8, -0.8], rotate: 185}
      - {part: nursery-arm-straight, at: [-7, -27], scale: [1, -1], rotate: 175, fill: red}
