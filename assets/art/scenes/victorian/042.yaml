description:
  en: Wilfred sits with his chin on his fist, watching two small leaves in a big flowerpot.
  hi: विल्फ़्रेड ठोड़ी हाथ पर टिकाए बड़े गमले में उगी दो पत्तियाँ देख रहा है।
ground: sage
sky: false
layers:
  - {part: nursery-tint, fill: sage}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: tawny}
  - {part: nursery-oval}
  - {shape: "76,134 77,120 75,108", stroke: leaf, width: 3}
  - {shape: "75,110! 62,92 46,94! 56,110 z;75,110! 86,88 104,88! 96,106 z", fill: beetle}
  - {shape: "44,146! 108,146! 98,200! 54,200! z", fill: saffron}
  - {shape: "38,132! 114,132! 114,147! 38,147! z", fill: red}
  - {part: nursery-stool, at: [184, 155], scale: [1.2, 0.8]}
  - at: [180, 141]
    scale: 1.3
    flip: true
    color: skin
    group:
      - {part: nursery-leg-bent, at: [5, 2], rotate: -6, fill: sky, color: red}
      - {part: nursery-leg-bent, at: [-5, 2], fill: sky, color: red}
      - rotate: 10
        group:
          - {part: hand-hold, at: [27, -30], scale: 0.8, rotate: -73}
          - {part: nursery-arm-folded, at: [8, -27], rotate: -8, fill: indigo}
          - at: [0, -36]
            scale: 1.2
            rotate: 6
            group:
              - {part: nursery-boy, fill: ochre}
              - {part: eye-downcast, at: [0, 3]}
              - {part: nursery-cap, fill: indigo}
          - {part: nursery-jacket, fill: indigo}
          - {part: hand-rest, at: [3, 2], scale: 0.8, rotate: 29}
          - {part: nursery-arm-bent, at: [-7, -27], rotate: 70, fill: indigo}
