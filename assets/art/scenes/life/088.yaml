description:
  en: On the bank of the Ganga a cat in a topknot and prayer beads stands with both paws raised to heaven and one eye open. Mice join their paws before him and a bird looks on.
  hi: गंगा किनारे जूड़ा बाँधे, माला पहने एक बिलाव दोनों पंजे आसमान की ओर उठाए खड़ा है, पर उसकी एक आँख खुली है। चूहे उसके आगे हाथ जोड़े हैं और एक चिड़िया उसे निहार रही है।
ground: saffron
sky: dawn
horizon: 34
layers:
  - {part: river, at: [0, 44]}
  - {shape: "-2,92! 50,96 88,128 108,166 150,180 242,178! 242,242! -2,242! z", fill: saffron}
  - {part: reeds, at: [[96, 144], [226, 184]]}
  - {part: lotus, at: [[226, 118], [96, 84]]}
  - {shape: "116,222! 204,222! 210,236! 110,236! z", fill: leaf, pattern: p-sprig}
  - {part: cat-standing, at: [160, 228], flip: true, scale: 1.16}
  - {spine: "-2,122,3 30,119,2.4 62,119,1", fill: lac}
  - {part: bunch, at: [[16, 122], [62, 119]], scale: 0.9}
  - {part: bird, at: [46, 117], scale: 0.85}
  - {part: mouse-upright, at: [[84, 232], [34, 232]], scale: 1.05}
  - {part: mouse-upright, at: [[70, 180], [28, 180]], scale: 0.8}
