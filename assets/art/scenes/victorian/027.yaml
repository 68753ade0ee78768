description:
  en: Ned lies fast asleep against a haystack in the sun, his rake idle beside him.
  hi: नेड धूप में सूखी घास के ढेर से टिककर सो रहा है। घास समेटने का पंजा बेकार पड़ा है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: sage}
  - {part: sun, at: [52, 104], scale: 0.9}
  - {shape: "84,196! 106,104 164,44 216,84 244,196! z", fill: ochre}
  - {shape: "0,0 -3,12;7,2 6,13", stroke: saffron, width: 1.2, at: [[150, 64], [126, 104], [214, 140], [200, 170], [180, 62]]}
  - {part: nursery-oval, color: lac}
  - {shape: "50,206 200,202;50,192 50,218;50,194 40,194;50,202 40,202;50,210 40,210;50,218 40,218", cord: lac, width: 2}
  - at: [146, 178]
    scale: 1.25
    rotate: 36
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -58, fill: slate, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: -48, fill: slate, color: red}
      - at: [0, -36]
        scale: 1.2
        rotate: 8
        group:
          - {part: nursery-boy, fill: saffron}
          - {part: eye-closed, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: lac}
      - {part: nursery-jacket, fill: lac}
      - {part: hand-rest, at: [13, -4], scale: 0.8, rotate: 9}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 50, fill: lac}
