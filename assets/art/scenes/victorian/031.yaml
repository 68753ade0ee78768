description:
  en: Bertie sits up in an iron bed, green in the face, beside a very large bottle of medicine.
  hi: बर्टी लोहे के पलंग पर बेहाल बैठा है। पास में दवा की बहुत बड़ी बोतल रखी है।
ground: ochre
sky: false
layers:
  - {part: nursery-tint, fill: ochre}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: tawny}
  - {shape: "218,200 218,70;80,200 80,130", cord: slate, width: 5}
  - {shape: "212,66 218,60 224,66 218,72 z", fill: ochre}
  - {shape: "216,120 209,151 192,164 175,151 168,120 175,89 192,76 209,89 z", fill: pearl}
  - {part: nursery-oval, color: lac}
  - at: [168, 160]
    scale: 1.3
    flip: true
    color: sage
    group:
      - rotate: -10
        group:
          - at: [0, -36]
            scale: 1.2
            rotate: 4
            group:
              - {part: nursery-boy, fill: ochre}
              - {part: eye-sad, at: [0, 3]}
              - {part: mouth-frown, at: [10, -14]}
          - {part: nursery-jacket, fill: pearl}
          - {part: hand-rest, at: [10, -2], scale: 0.8, rotate: 14}
          - {part: nursery-arm-bent, at: [-7, -27], rotate: 55, fill: pearl}
  - {shape: "82,196! 84,156 112,142 150,160 214,164! 214,196! z", fill: red, pattern: p-sprig}
  - {shape: "26,200! 26,128 42,110! 42,94! 58,94! 58,110! 74,128 74,200! z", fill: lac}
  - {shape: "43,82! 57,82! 57,94! 43,94! z", fill: tawny}
  - {shape: "32,140! 68,140! 68,182! 32,182! z", fill: pearl}
  - {shape: "40,151 60,151;40,161 60,161;40,171 54,171", width: 1.5}
