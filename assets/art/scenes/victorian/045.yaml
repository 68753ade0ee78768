description:
  en: Mabel weeps beside the empty cage. Through the open window, the bird sings on a branch.
  hi: मेबल ख़ाली पिंजरे के पास रो रही है। खुली खिड़की के बाहर चिड़िया डाल पर गा रही है।
ground: sage
sky: false
layers:
  - {part: nursery-tint, fill: sage}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: tawny}
  - {shape: "124,28! 216,28! 216,124! 124,124! z", fill: pearl}
  - {shape: "130,34! 210,34! 210,118! 130,118! z", fill: sky}
  - {shape: "209,104 170,98 142,102", cord: tawny, width: 3}
  - {part: bird, at: [172, 95], scale: 0.78, fill: ochre}
  - {part: sprig, at: [144, 104], rotate: -70, fill: beetle}
  - {part: nursery-oval, color: lac}
  - {part: nursery-cage, at: [164, 202], scale: 0.88}
  - at: [74, 142]
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: lac}
      - {part: hand-open, at: [30, -5], scale: 0.8, rotate: 4}
      - {part: nursery-arm-bent, at: [8, -27], rotate: 45, fill: lac}
      - at: [0, -36]
        scale: 1.2
        rotate: 14
        group:
          - {part: nursery-girl, fill: tawny}
          - {part: eye-weeping, at: [0, 3]}
          - {part: mouth-frown, at: [10, -14]}
      - {part: nursery-bodice, fill: lac}
      - {part: hand-open, at: [12, -30], scale: 0.8, rotate: -75}
      - {part: nursery-arm-folded, at: [-7, -27], rotate: -10, fill: lac}
