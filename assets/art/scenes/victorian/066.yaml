description:
  en: Mabel reads with her back to the birdcage. Its door hangs open and the bird has stepped out.
  hi: मेबल पिंजरे की ओर पीठ किए किताब पढ़ रही है। पिंजरा खुला है और चिड़िया बाहर आ गई है।
ground: sage
sky: false
layers:
  - {part: nursery-tint, fill: sage}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: tawny}
  - {part: nursery-oval, color: lac}
  - {part: nursery-stool, at: [66, 166], scale: [1.4, 0.65]}
  - {part: nursery-cage, at: [66, 164]}
  - {shape: "50,116! 82,116! 82,156! 50,156! z", fill: lac}
  - {shape: "50,116! 20,124! 20,164! 50,156! z", fill: pearl, pattern: p-stripe}
  - {part: bird, at: [64, 154], scale: 0.72, flip: true, fill: ochre}
  - at: [152, 134]
    scale: 1.15
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: lac}
      - at: [0, -36]
        scale: 1.2
        rotate: 14
        group:
          - {part: nursery-girl, fill: tawny}
          - {part: eye-downcast, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-bodice, fill: lac}
      - {shape: "22,-16! 18,-40! 34,-34! 48,-46! 52,-22! 38,-10! z", fill: indigo}
      - {shape: "19,-41! 34,-35! 47,-47!", stroke: pearl, width: 3}
      - {part: hand-cup, at: [19, -12], scale: 0.8, rotate: -11}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 30, fill: lac}
