description:
  en: Ada drops a penny into a big china pig that stands on the table.
  hi: एडा मेज़ पर रखी सूअर के आकार की बड़ी गुल्लक में सिक्का डाल रही है।
ground: ochre
sky: false
layers:
  - {part: nursery-tint, fill: ochre}
  - at: [180, 182]
    scale: 1.55
    flip: true
    color: skin
    group:
      - {part: hand-teach, at: [43, -41], scale: 0.8, rotate: -32}
      - {part: nursery-arm-straight, at: [8, -27], rotate: -22, fill: beetle}
      - at: [0, -36]
        scale: 1.2
        rotate: 10
        group:
          - {part: nursery-girl, fill: ink}
          - {part: eye-smiling, at: [0, 3]}
          - {part: mouth-smile, at: [10, -14]}
      - {part: nursery-bodice, fill: beetle}
      - {part: hand-rest, at: [13, -4], scale: 0.8, rotate: 9}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 50, fill: beetle}
  - {part: nursery-table, at: [120, 178], scale: [1.1, 1]}
  - {part: nursery-oval}
  - at: [76, 182]
    group:
      - {shape: "-44,-40 -54,-46 -52,-54 -47,-49 -57,-40", width: 1.5}
      - {shape: "-46,-34 -32,-60 4,-66 30,-57 42,-44! 54,-42! 54,-24! 40,-22 28,-12! 28,0! 15,0! 12,-8! -16,-8! -20,0! -33,0! -35,-14! z", fill: rose}
      - {shape: "16,-58! 30,-74! 34,-52! z", fill: red}
      - {shape: "33,-42 35,-44 37,-42 35,-40 z", fill: ink}
      - {shape: "-14,-59 6,-60", width: 3}
      - {shape: "49,-36 49,-31;32,-29 36,-26 41,-27", width: 1.2}
      - {part: flower, at: [[-20, -36], [4, -30]], scale: 1.5, fill: pearl}
  - {shape: "79,104 90,93 101,104 90,115 z", fill: saffron}
  - {shape: "83,104 90,97 97,104 90,111 z", fill: ochre}
