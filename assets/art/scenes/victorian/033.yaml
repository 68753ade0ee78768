description:
  en: In pouring rain, Nell holds her red umbrella over a stray dog and gets wet herself.
  hi: तेज़ बारिश में नेल अपना लाल छाता एक लावारिस कुत्ते पर ताने ख़ुद भीग रही है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,0! 240,0! 240,180! 0,180! z", fill: sky, pattern: p-rain}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: slate}
  - {shape: "212,202 199,208 168,210 137,208 124,202 137,196 168,194 199,196 z", fill: sky}
  - {part: nursery-oval}
  - {part: dog, at: [68, 202], scale: 0.85}
  - {part: nursery-umbrella, at: [134, 122], scale: 1.25, rotate: -36}
  - at: [178, 134]
    scale: 1.15
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: indigo}
      - {part: hand-hold, at: [36, -14], scale: 0.8, rotate: -16}
      - {part: nursery-arm-bent, at: [8, -27], rotate: 25, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        rotate: 12
        group:
          - {part: nursery-girl, fill: saffron}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-bodice, fill: indigo}
      - {part: hand-rest, at: [-10, 10], scale: 0.8, rotate: 85}
      - {part: nursery-arm-straight, at: [-7, -27], rotate: 95, fill: indigo}
