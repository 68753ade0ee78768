description:
  en: A lion stands half flesh and half bare bones. Three scholars look on as one sprinkles life over him, while their friend, high in a tree, begs them to stop.
  hi: एक शेर खड़ा है, आधे पर मांस और खाल, आधा निरा कंकाल। तीन पंडितों में से एक उस पर प्राण छिड़क रहा है, और पेड़ पर चढ़ा उनका मित्र उन्हें रोक रहा है।
ground: sage
sky: monsoon
land: grove
layers:
  - {shape: "222,244! 224,170 225,122! 200,114 172,114! 172,109! 200,107 224,110! 220,50! 232,50! 240,170 242,244! z", fill: tawny}
  - {part: crown, at: [[230, 44], [196, 14]], scale: 0.8}
  - {figure: student, at: [198, 96], scale: 0.62, flip: true, pose: throne, cloth: red, trim: ochre, pattern: p-dot, thread: false, eyes: wide, nod: 14, far: refuse, near: {to: [226, 84], hand: hold}}
  - {figure: priest, at: [16, 152], scale: 0.8, pose: half, hat: turban, hat-color: rose, hair: short, eyes: smiling, near: hang, far: none, nod: 8}
  - {figure: priest, at: [48, 150], scale: 0.8, pose: half, hat: turban, hat-color: pearl, hair: short, skin: tawny, beard: short, near: heart, far: none, nod: 10}
  - {figure: priest, at: [86, 144], scale: 0.85, pose: half, hat: turban, hat-color: saffron, hair: short, beard: moustache, nod: 8, near: hold, far: {to: [132, 96], hand: teach}, holds: {part: manuscript, hand: near, scale: 0.7}}
  - {shape: "142,102 156,128; 138,106 144,132; 146,98 164,120", stroke: pearl, width: 2.6, dash: "0 5"}
  - {shape: "-2,156! 80,150 170,160 242,176! 242,242! -2,242! z", fill: lac}
  - group:
      - {part: lion-bones}
      - {group: [{part: lion-walking}], clip: "10,-130! 120,-130! 120,4! 6,4! 8,-30! 14,-40! 8,-50! 14,-58! 10,-70! z"}
    at: [104, 236]
    scale: 1.1
