description:
  en: The old hermit Bharata hugs a spotted fawn, which lifts its nose to his face. His prayer beads lie dropped on the river bank, beside a fire that has gone out.
  hi: बूढ़े तपस्वी भरत हिरन के चितकबरे बच्चे को सीने से लगाए हैं और वह उनकी ओर मुँह उठाए है। उनकी माला नदी किनारे बुझी हुई वेदी के पास पड़ी है।
ground: lac
sky: dusk
land: grove
layers:
  - {part: plantain, at: [44, 160], scale: 0.85}
  - {shape: "-2,156! 60,150 140,158 242,152! 242,200! -2,200! z", fill: pearl, pattern: p-wave}
  - {shape: "-2,186! 80,180 242,186! 242,242! -2,242! z", fill: beetle}
  - {shape: "8,212! 8,202! 14,202! 14,194! 44,194! 44,202! 50,202! 50,212! z", fill: red, pattern: p-brick}
  - {shape: "17,194! 29,185 41,194! z", fill: slate}
  - {shape: "56,228 40,221 18,225 22,234 44,234 56,228 68,232", pearls: ochre, width: 4}
  - {shape: "29,183 25,174 31,164 27,154", stroke: slate, width: 1.2}
  - figure: bharata
    at: [174, 184]
    scale: 1.55
    flip: true
    pose: sit
    eyes: smiling
    nod: 14
    lean: 4
    near: {to: [118, 176], hand: rest}
    far: {to: [104, 154], hand: rest, angle: 30}
    holds: {part: fawn, hand: near, scale: 0.8, flip: true, grip: [16, -2], rotate: 10}
