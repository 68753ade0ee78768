description:
  en: Jack sits on top of a brick wall and reaches for a red apple on the tree beyond it.
  hi: जैक ईंटों की दीवार पर चढ़ा बैठा है और उस पार के पेड़ से लाल सेब तोड़ रहा है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {part: nursery-tree, at: [68, 190], scale: 1.3}
  - {shape: "0,150! 240,150! 240,240! 0,240! z", fill: red, pattern: p-brick}
  - {shape: "0,142! 240,142! 240,151! 0,151! z", fill: pearl}
  - {part: nursery-oval, color: lac}
  - {part: nursery-apple, at: [[34, 84], [56, 110], [70, 76], [108, 72]], scale: 1.3}
  - at: [172, 130]
    scale: 1.12
    flip: true
    color: skin
    group:
      - {part: nursery-leg-bent, at: [5, 2], rotate: -8, fill: ochre, color: red}
      - {part: nursery-leg-bent, at: [-5, 2], rotate: 14, fill: ochre, color: red}
      - {part: hand-cup, at: [40, -46], scale: 0.8, rotate: -40}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -30, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        rotate: -8
        group:
          - {part: nursery-boy, fill: ink}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: indigo}
      - {part: nursery-jacket, fill: indigo}
      - {part: hand-rest, at: [-23, 7], scale: 0.8, rotate: 105}
      - {part: nursery-arm-straight, at: [-7, -27], rotate: 115, fill: indigo}
