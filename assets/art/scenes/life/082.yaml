description:
  en: A red spider lets out her thread in a great dewy web between two branches. Below, the sage Angiras points her out to Shaunaka, who joins his palms.
  hi: दो डालियों के बीच ओस से भरे बड़े जाले में एक लाल मकड़ी धागा निकाल रही है। नीचे अंगिरा ऋषि उसे शौनक को दिखा रहे हैं, जो हाथ जोड़े हैं।
ground: lac
sky: dawn
land: grove
layers:
  - group:
      - {shape: "0,-72 51,-51 72,0 51,51 0,72 -51,51 -72,0 -51,-51 z", fill: pearl}
      - {part: web-quarter, color: indigo}
      - {part: web-quarter, color: indigo, rotate: 90}
      - {part: web-quarter, color: indigo, rotate: 180}
      - {part: web-quarter, color: indigo, rotate: 270}
    at: [158, 94]
    scale: 0.9
  - {spine: "246,170,7 200,156,4 158,161,3 116,150,2", fill: tawny}
  - {spine: "246,176,8 230,130,6 226,90,5 214,52,4 180,28,3 130,30,2", fill: tawny}
  - {part: fig-spray, at: [[134, 158], [226, 166]], rotate: 100}
  - {part: fig-spray, at: [130, 30], rotate: 170}
  - {part: fig-spray, at: [[192, 32], [218, 56], [228, 104]], rotate: -40}
  - {part: spider, at: [158, 86], scale: 1.1}
  - {shape: "-2,222! 120,218 242,222! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {figure: angiras, at: [48, 196], scale: 1.08, pose: sit, nod: -12, far: point-up}
  - {figure: shaunaka, at: [180, 219], scale: 0.54, flip: true, pose: kneel, hair-color: pearl, beard-color: pearl, nod: -20, near: joined, far: joined}
