description:
  en: Wilfred flings up his arms behind an enormous orange pumpkin.
  hi: विल्फ़्रेड एक बहुत बड़े नारंगी कद्दू के पीछे ख़ुशी से बाँहें फैलाए खड़ा है।
ground: sage
sky: false
layers:
  - {part: nursery-tint, fill: sage}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: leaf}
  - {part: nursery-oval}
  - at: [158, 118]
    scale: 1.08
    flip: true
    color: skin
    group:
      - {part: hand-open, at: [43, -41], scale: 0.8, rotate: -32}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -22, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-boy, fill: ochre}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: indigo}
      - {part: nursery-jacket, fill: indigo}
      - {part: hand-open, at: [-39, -46], scale: [0.8, -0.8], rotate: -140}
      - {part: nursery-arm-straight, at: [-7, -27], scale: [1, -1], rotate: -150, fill: indigo}
  - {shape: "96,116! 92,98 84,92! 94,86! 104,98 110,116! z", fill: leaf}
  - {shape: "208,158 181,192 116,206 51,192 24,158 51,124 116,110 181,124 z", fill: saffron}
  - {shape: "174,158 156,192 112,206 68,192 50,158 68,124 112,110 156,124 z", fill: saffron}
  - {shape: "134,158 126,192 108,206 90,192 82,158 90,124 108,110 126,124 z", fill: saffron}
  - {shape: "38,146 46,134 58,127;62,150 68,134 78,124", stroke: ochre, width: 3}
  - {part: sprig, at: [[34, 204], [200, 206]], scale: 1.7, fill: beetle}
