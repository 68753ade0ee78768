description:
  en: A lion stands with his paws on the rim of a well and snarls at his own face in the water. A small white hare watches from the hill behind.
  hi: एक शेर कुएँ की जगत पर पंजे रखे पानी में अपनी ही परछाईं पर गुर्रा रहा है। पीछे टीले से एक छोटा सफ़ेद ख़रगोश देख रहा है।
ground: ochre
sky: day
land: hills
layers:
  - {part: tree-mango, at: [198, 130], scale: 0.9}
  - {part: hill, at: [242, 84], scale: 0.95}
  - {part: well, at: [152, 187]}
  - {part: lion-head, at: [161, 186], rotate: -34, scale: [0.6, -0.6]}
  - {part: lion, at: [76, 224]}
  - {part: hare, at: [211, 166], scale: 1.05, flip: true}
  - {part: tuft, at: [[34, 232], [78, 234], [80, 54], [108, 42]]}
  - {part: sprig, at: [[223, 190], [223, 210], [223, 230]], scale: 0.8, fill: sage, color: red}
