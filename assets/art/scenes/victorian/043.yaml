description:
  en: Red in the face, Hugh shakes both fists and stamps his boot through a toy drum.
  hi: ग़ुस्से से लाल ह्यू मुट्ठियाँ ताने खिलौने के ढोल में पैर दे मारता है।
ground: rose
sky: false
layers:
  - {part: nursery-tint, fill: rose}
  - {shape: "140,10! 156,40! 194,22! 190,58! 228,66! 200,92! 222,126! 184,126! 176,160! 144,136! 110,156! 104,122! 66,116! 92,88! 72,56! 112,54! z", fill: ochre}
  - {shape: "0,176! 240,176! 240,240! 0,240! z", fill: tawny}
  - {part: nursery-oval, color: lac}
  - {shape: "144,162 132,170 104,173 76,170 64,162 76,154 104,151 132,154 z", fill: pearl}
  - {shape: "82,162! 100,158! 104,152! 114,158! 134,160! 120,166! 112,171! 100,166! z", fill: ink}
  - at: [148, 130]
    scale: 1.2
    flip: true
    color: rose
    group:
      - {part: nursery-leg-bent, at: [5, 2], rotate: 6, fill: pearl, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 8, fill: pearl, color: red}
      - {part: hand-hold, at: [37, -35], scale: 0.8, rotate: -56}
      - {part: nursery-arm-bent, at: [8, -27], rotate: -15, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        rotate: 8
        group:
          - {part: nursery-boy, fill: saffron}
          - {part: eye-angry, at: [0, 3]}
          - {part: mouth-frown, at: [10, -14]}
      - {part: nursery-jacket, fill: indigo}
      - {part: hand-hold, at: [-36, -37], scale: [0.8, -0.8], rotate: -119}
      - {part: nursery-arm-bent, at: [-7, -27], scale: [1, -1], rotate: -160, fill: indigo}
  - {shape: "64,162! 104,171 144,162! 144,196! 104,205 64,196! z", fill: red}
  - {shape: "66,166! 78,200! 92,172! 104,203! 118,172! 130,200! 142,166!", stroke: pearl, width: 2}
  - {shape: "64,163 104,172 144,163;64,196 104,205 144,196", cord: ochre, width: 4}
  - {shape: "30,110 56,134;34,160 52,146", cord: tawny, width: 3}
