description:
  en: At sunrise a teacher and his small new pupil sit side by side and lift their hands to mark the pitch. Their two voices rise and dip like strings of beads, and meet in a lotus.
  hi: सूर्योदय के समय गुरु और उनका नन्हा नया शिष्य साथ-साथ बैठे, हाथ उठाकर स्वर साध रहे हैं। दोनों की आवाज़ें मोतियों की लड़ियों की तरह चढ़ती-उतरती हुई एक कमल में मिल जाती हैं।
ground: red
sky: dawn
horizon: 84
layers:
  - {group: [{part: sun, at: [204, 76], scale: 1.05}], clip: "150,30! 240,30! 240,88! 190,84! 150,82! z"}
  - {part: hermitage, at: [44, 200], scale: 1.1, fill: indigo}
  - {part: river, at: [0, 224]}
  - {part: rug, at: [104, 206], scale: [1.7, 1], fill: leaf, color: ochre}
  - {shape: "70,112 84,110 96,84 112,100 130,84 152,112 176,100 200,136", pearls: ochre, width: 4.6}
  - {shape: "158,146 168,146 174,130 184,152 200,138", pearls: pearl, width: 4}
  - {part: lotus, at: [208, 142], scale: 1.9}
  - {figure: sage, at: [46, 170], scale: 1, pose: sit, cloth: pearl, skin: skin, mouth: speak, far: {to: [98, 130], hand: open, angle: -60}}
  - {figure: pupil, at: [136, 186], scale: 1.05, pose: sit, nod: -10, skin: skin, cloth: ochre, eyes: closed, mouth: gasp, far: {to: [174, 168], hand: open, angle: -50}}
