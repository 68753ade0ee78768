description:
  en: Bertie, with a napkin at his neck, lifts a big spoonful from a huge plum pudding.
  hi: गले में रूमाल बाँधे बर्टी बहुत बड़ी पुडिंग में से बड़ा चम्मच भरकर उठा रहा है।
ground: ochre
sky: false
layers:
  - {part: nursery-tint, fill: ochre}
  - at: [184, 168]
    scale: 1.5
    flip: true
    color: skin
    group:
      - {part: hand-hold, at: [26, -19], scale: 0.8, rotate: -40}
      - {part: nursery-arm-folded, at: [8, -27], rotate: 25, fill: beetle}
      - at: [0, -36]
        scale: 1.2
        rotate: 4
        group:
          - {part: nursery-boy, fill: ochre}
          - {part: eye-wide, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-jacket, fill: beetle}
      - {shape: "-6,-36! 10,-36! 18,-8! 0,-4! z", fill: pearl, pattern: p-buti}
      - {part: hand-rest, at: [8, -1], scale: 0.8, rotate: 19}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 60, fill: beetle}
  - {part: nursery-table, at: [120, 178], scale: [1.1, 1], fill: indigo}
  - {part: nursery-oval, color: lac}
  - {shape: "142,182 124,188 80,191 36,188 18,182 36,176 80,173 124,176 z", fill: sky}
  - {shape: "30,178! 28,126 78,86 128,126 126,178! z", fill: lac, pattern: p-sprig}
  - {shape: "33,116! 52,93 78,85 104,93 123,116! 114,130 104,118 94,140 80,120 64,134 54,118 42,128 z", fill: pearl}
  - {part: sprig, at: [78, 86], scale: 1.5, fill: beetle}
  - {shape: "140,142 128,96", cord: pearl, width: 3}
  - {shape: "134,86 131,95 125,99 119,95 116,86 119,77 125,73 131,77 z", fill: pearl}
  - {shape: "118,82 125,75 132,82 125,89 z", fill: lac}
