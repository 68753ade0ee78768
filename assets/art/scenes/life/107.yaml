description:
  en: Saraswati, in white, with her vina, book and beads, rises on a lotus in the glow of an altar fire. The sage Tarkshya kneels to question her beside a pool of golden lotuses.
  hi: वेदी की आग के उजाले में सरस्वती कमल पर प्रकट होती हैं, सफ़ेद साड़ी पहने और वीणा, पोथी, माला लिए। सोने के कमलों वाले तालाब के किनारे तार्क्ष्य मुनि घुटने टेककर उनसे सवाल पूछते हैं।
ground: indigo
sky: false
layers:
  - {part: star, at: [[20, 24], [62, 16], [46, 56], [16, 80], [226, 180]]}
  - {shape: &glow "146,200! 136,176 104,152 86,110 94,62 124,28 158,4! 192,28 222,62 230,110 212,152 180,176 170,200! z", pearls: ochre, width: 8}
  - {shape: *glow, fill: red}
  - {shape: "0,212! 240,212! 240,240! 0,240! z", fill: sky}
  - {shape: "0,207! 240,207! 240,214! 0,214! z", fill: pearl}
  - {shape: "158,196! 140,180 132,160! 184,160! 176,180 z", fill: ochre}
  - {part: lotus-seat, at: [158, 140], scale: [1.1, 0.9], fill: pearl, color: rose}
  - figure: saraswati
    at: [158, 114]
    scale: 0.98
    flip: true
    pose: sit
    top-color: pearl
    halo: beetle
    nod: 8
    near: {to: [158, 108], hand: teach}
    far: {to: [120, 92], hand: hold}
    holds:
      - {part: vina, grip: [30, 0], rotate: -22, scale: 0.9, fill: beetle}
      - {part: manuscript, hand: near2, scale: 0.6}
      - {part: prayer-beads, hand: far2, scale: 0.7}
  - {part: flame, at: [[142, 196], [174, 196]], scale: 0.7}
  - {part: flame, at: [158, 196], scale: [1.2, 1.2]}
  - {shape: "132,193! 184,193! 184,200! 194,200! 194,208! 122,208! 122,200! 132,200! z", fill: saffron, pattern: p-brick}
  - {part: lotus-gold, at: [[24, 233], [118, 233], [212, 233]]}
  - {part: river-fish, at: [[74, 228], [168, 228]], scale: 0.8}
  - {figure: old-sage, at: [44, 179], scale: 0.92, pose: kneel, cloth: ochre, nod: -18, lean: 4, near: joined, far: joined}
