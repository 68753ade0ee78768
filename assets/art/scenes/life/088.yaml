description:
  en: On the bank of the Ganga a cat in a topknot and prayer beads stands with both paws raised to heaven and one eye open. Mice join their paws before him and a bird looks on.
  hi: गंगा किनारे जूड़ा बाँधे, माला पहने एक बिलाव दोनों पंजे आसमान की ओर उठाए खड़ा है, पर उसकी एक आँख खुली है। चूहे उसके आगे हाथ जोड़े हैं और एक चिड़िया उसे निहार रही है।
ground: saffron
layers:
  - {shape: "120,20! 104,70 92,120 104,170 150,196 242,200! 242,20! z", fill: indigo, pattern: p-wave}
  - {shape: "120,22 104,70 92,120 104,170 150,196 242,200", pearls: pearl}
  - {part: lotus, at: [[226, 118], [112, 140]]}
  - {shape: "116,222! 204,222! 210,236! 110,236! z", fill: leaf, pattern: p-sprig}
  - {part: cat-standing, at: [160, 228], flip: true, scale: 1.16}
  - {spine: "-2,122,3 30,119,2.4 62,119,1", fill: lac}
  - {part: bunch, at: [[16, 122], [62, 119]], scale: 0.9}
  - {part: bird, at: [46, 117], scale: 0.85}
  - {part: mouse-upright, at: [[84, 232], [34, 232]], scale: 1.05}
  - {part: mouse-upright, at: [[70, 180], [28, 180]], scale: 0.8}
