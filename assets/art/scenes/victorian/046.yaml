description:
  en: Ada runs over the grass, flying a big red kite with bows on its tail.
  hi: एडा घास पर दौड़ते हुए बड़ी लाल पतंग उड़ा रही है, जिसकी पूँछ में फीते बँधे हैं।
ground: sky
sky: false
layers:
  - {part: nursery-tint, fill: sky}
  - {shape: "0,176! 110,164 240,172! 240,240! 0,240! z", fill: sage}
  - {part: cloud, at: [190, 140], scale: 0.6, fill: pearl, color: sky}
  - {part: nursery-oval}
  - {shape: "170,60 140,90 110,100"}
  - {shape: "152,112 168,134 160,156 186,172 212,164"}
  - {shape: "0,0! -8,-6! -8,6! 8,-6! 8,6! z", fill: ochre, at: [[166, 130], [162, 158], [190, 172]]}
  - {shape: "192,12! 218,66! 152,112! 140,42! z", fill: red}
  - {shape: "192,12! 178,54! 140,42! z", fill: ochre}
  - {shape: "218,66! 178,54! 152,112! z", fill: ochre}
  - at: [70, 146]
    rotate: -4
    color: skin
    group:
      - {part: nursery-leg, at: [5, 2], rotate: -28, fill: pearl, color: slate}
      - {part: nursery-leg, at: [-5, 2], rotate: 35, fill: pearl, color: slate}
      - {part: nursery-skirt, fill: beetle}
      - {part: hand-hold, at: [40, -47], scale: 0.8, rotate: -42}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -32, fill: beetle}
      - at: [0, -36]
        scale: 1.2
        rotate: -14
        group:
          - {part: nursery-girl, fill: ink}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-bodice, fill: beetle}
      - {part: hand-open, at: [-36, -3], scale: 0.8, rotate: 130}
      - {part: nursery-arm-straight, at: [-7, -27], rotate: 140, fill: beetle}
