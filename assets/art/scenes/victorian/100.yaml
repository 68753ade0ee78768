description:
  en: A boy and a girl run up to a brick house with a green door, lit windows and a smoking chimney.
  hi: एक लड़का और एक लड़की ईंटों के घर की ओर दौड़ रहे हैं। दरवाज़ा हरा है, खिड़कियों में रोशनी है और चिमनी से धुआँ उठ रहा है।
ground: ochre
sky: false
layers:
  - {part: nursery-tint, fill: ochre}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: beetle}
  - {shape: "102,176! 138,176! 170,240! 70,240! z", fill: pearl}
  - {part: nursery-oval}
  - {part: cloud, at: [184, 22], scale: 0.4, fill: pearl, color: sky}
  - {shape: "152,30! 168,30! 168,66! 152,66! z", fill: red, pattern: p-brick}
  - {shape: "52,78! 188,78! 188,178! 52,178! z", fill: red, pattern: p-brick}
  - {shape: "40,80! 120,26! 200,80! z", fill: slate}
  - {shape: "110,60 120,50 130,60 120,70 z", fill: ochre}
  - {part: nursery-window, at: [[76, 104], [164, 104]], scale: 0.38, fill: ochre}
  - {part: nursery-door, at: [120, 178], scale: 0.62}
  - at: [50, 172]
    scale: 0.64
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -26, fill: slate, color: red}
      - {part: nursery-leg, at: [-5, 2], rotate: 30, fill: slate, color: red}
      - {part: hand-open, at: [43, -40], scale: 0.8, rotate: -30}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -20, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-boy, fill: tawny}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
          - {part: nursery-cap, fill: indigo}
      - {part: nursery-jacket, fill: indigo}
      - {part: hand-hold, at: [-27, -4], scale: 0.8, rotate: 89}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 130, fill: indigo}
  - at: [192, 172]
    scale: 0.64
    flip: true
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -26, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 30, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: beetle}
      - {part: hand-open, at: [43, -40], scale: 0.8, rotate: -30}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -20, fill: beetle}
      - at: [0, -36]
        scale: 1.2
        group:
          - {part: nursery-girl, fill: ink}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-bodice, fill: beetle}
      - {part: hand-hold, at: [-27, -4], scale: 0.8, rotate: 89}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 130, fill: beetle}
