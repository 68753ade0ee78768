description:
  en: By the light of one candle, Edith chalks rows of counting marks on a big slate.
  hi: एक मोमबत्ती की रोशनी में ईडिथ बड़ी स्लेट पर खड़िया से गिनती की लकीरें खींच रही है।
ground: rose
sky: false
layers:
  - {part: nursery-tint, fill: rose}
  - {part: nursery-table, at: [120, 180], scale: [1.1, 1], fill: beetle}
  - {part: nursery-oval}
  - {shape: "14,122 34,102 54,122 34,142 z", fill: ochre}
  - {shape: "28,136! 40,136! 40,176! 28,176! z", fill: pearl}
  - {part: flame, at: [34, 135], scale: 0.75}
  - {shape: "50,178 45,181 34,182 23,181 18,178 23,175 34,174 45,175 z", fill: ochre}
  - at: [94, 130]
    rotate: -5
    group:
      - {shape: "-36,-50! 36,-50! 36,50! -36,50! z", fill: tawny}
      - {shape: "-29,-43! 29,-43! 29,43! -29,43! z", fill: ink}
      - {shape: "-20,-34 -20,-16;-10,-34 -10,-16;0,-34 0,-16;-20,4 -4,4;-12,-4 -12,12;6,-5 6,13;16,-5 16,13;-22,22 22,22", stroke: pearl, width: 2.5}
  - {shape: "106,160 120,168", stroke: pearl, width: 3}
  - at: [182, 183]
    scale: 1.55
    flip: true
    color: tawny
    group:
      - {part: hand-hold, at: [33, -10], scale: 0.8, rotate: -6}
      - {part: nursery-arm-bent, at: [8, -27], rotate: 35, fill: indigo}
      - at: [0, -36]
        scale: 1.2
        rotate: 12
        group:
          - {part: nursery-girl, fill: ink}
          - {part: eye-downcast, at: [0, 3]}
      - {part: nursery-bodice, fill: indigo}
      - {part: hand-rest, at: [10, -2], scale: 0.8, rotate: 14}
      - {part: nursery-arm-bent, at: [-7, -27], rotate: 55, fill: indigo}
