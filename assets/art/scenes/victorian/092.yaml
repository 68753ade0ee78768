description:
  en: Between red curtains, Edith holds up a big golden cup. Her three prize books are piled beside her.
  hi: लाल परदों के बीच ईडिथ बड़ा सुनहरा कप उठाए खड़ी है। इनाम की तीन किताबें पास रखी हैं।
ground: rose
sky: false
layers:
  - {part: nursery-tint, fill: rose}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: tawny}
  - {shape: "0,0! 80,0! 54,70 20,116! 32,180! 0,180! z;240,0! 160,0! 186,70 220,116! 208,180! 240,180! z", fill: red, pattern: p-sprig}
  - {part: nursery-oval}
  - {part: nursery-book, at: [76, 202], scale: 1.3, fill: indigo}
  - {part: nursery-book, at: [80, 188], scale: 1.3, fill: red}
  - {part: nursery-book, at: [74, 174], scale: 1.3, fill: beetle}
  - at: [96, 122]
    scale: 1.05
    group:
      - {shape: "-22,-58 -36,-56 -32,-40 -16,-32;22,-58 36,-56 32,-40 16,-32", cord: ochre, width: 3}
      - {shape: "-26,-66! 26,-66! 20,-36 5,-22! 5,-10 16,-4! 16,0! -16,0! -16,-4! -5,-10 -5,-22! -20,-36 z", fill: ochre}
      - {part: star, at: [0, -47], scale: 1.8, fill: red}
  - at: [164, 134]
    scale: 1.15
    flip: true
    color: tawny
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -4, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 4, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: indigo}
      - {part: hand-cup, at: [40, -8], scale: 0.8, rotate: 20}
      - {part: nursery-arm-straight, at: [8, -27], rotate: 30, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        rotate: -8
        group:
          - {part: nursery-girl, fill: ink}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-bodice, fill: indigo}
      - {part: hand-rest, at: [-20, 8], scale: 0.8, rotate: 100}
      - {part: nursery-arm-straight, at: [-7, -27], rotate: 110, fill: indigo}
