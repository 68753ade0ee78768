description:
  en: Jack sits on a tall stool in a pointed dunce’s cap, his back to the blackboard, where an apple is drawn.
  hi: जैक काग़ज़ की नुकीली टोपी पहने ऊँचे स्टूल पर बैठा है। उसकी पीठ के पीछे तख़्ते पर सेब बना है।
ground: rose
sky: false
layers:
  - {part: nursery-tint, fill: rose}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: tawny}
  - {shape: "18,72! 110,72! 110,152! 18,152! z", fill: tawny}
  - {shape: "24,78! 104,78! 104,146! 24,146! z", fill: ink}
  - {part: nursery-apple, at: [64, 114], scale: 2}
  - {shape: "40,90 88,136;88,90 40,136", stroke: pearl, width: 2}
  - {part: nursery-oval, color: lac}
  - {part: nursery-stool, at: [152, 156], scale: [1.1, 0.85]}
  - at: [152, 145]
    color: skin
    group:
      - {part: nursery-leg-bent, at: [5, 2], rotate: -4, fill: ochre, color: red}
      - {part: nursery-leg-bent, at: [-5, 2], rotate: 4, fill: ochre, color: red}
      - at: [0, -36]
        scale: 1.2
        rotate: 12
        group:
          - {part: nursery-boy, fill: ink}
          - {part: eye-sad, at: [0, 3]}
          - {part: mouth-frown, at: [10, -14]}
          - {shape: "-17,-31! -14,-82! 13,-38! z", fill: pearl}
          - {shape: "-16,-35 11,-41", stroke: red, width: 3}
      - {part: nursery-jacket, fill: indigo}
      - {part: hand-rest, at: [8, -1], scale: 0.8, rotate: 19}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 60, fill: indigo}
