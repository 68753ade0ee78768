description:
  en: In falling snow, Ned turns out his empty pockets before a baker’s window full of loaves.
  hi: गिरती बर्फ़ में नेड रोटियों से भरी दुकान के आगे अपनी ख़ाली जेबें उलटे खड़ा है।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: pearl}
  - {shape: "0,56! 116,56! 116,182! 0,182! z", fill: leaf}
  - {shape: "16,86! 104,86! 104,162! 16,162! z", fill: lac}
  - {part: nursery-loaf, at: [[40, 122], [80, 122], [40, 160], [80, 160]], scale: 1.35}
  - {shape: "16,123 104,123", stroke: pearl, width: 3}
  - {shape: "0,52! 124,52! 124,76! 0,76! z", fill: pearl, pattern: p-stripe}
  - {part: star, at: [[134, 30], [212, 70], [130, 104], [218, 120], [96, 26], [134, 160], [216, 160]]}
  - {part: nursery-oval, color: lac}
  - at: [172, 132]
    scale: 1.18
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: slate, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: slate, color: red}
      - {shape: "12,0! 28,6 28,18 14,10! z;-12,0! -28,6 -28,18 -14,10! z", fill: pearl}
      - {part: hand-hold, at: [17, 2], scale: 0.8, rotate: 31}
      - {part: nursery-arm-bent, at: [8, -27], rotate: 72, fill: lac}
      - at: [0, -36]
        scale: 1.2
        rotate: 8
        group:
          - {part: nursery-boy, fill: saffron}
          - {part: eye-sad, at: [0, 3]}
          - {part: mouth-frown, at: [10, -14]}
          - {part: nursery-cap, fill: lac}
      - {part: nursery-jacket, fill: lac}
      - {part: hand-hold, at: [-15, 2], scale: [0.8, -0.8], rotate: 146}
      - {part: nursery-arm-bent, at: [-7, -27], scale: [1, -1], rotate: 105, fill: lac}
