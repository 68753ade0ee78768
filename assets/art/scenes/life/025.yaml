description:
  en: The rich Shaunaka bows to the sage Angiras, who holds up two fingers. Between them the books lie heaped below, and one clear light shines high above.
  hi: धनी शौनक ऋषि अंगिरा को प्रणाम करते हैं और ऋषि दो उँगलियाँ उठाते हैं। दोनों के बीच नीचे पोथियों का ढेर है और बहुत ऊपर एक निर्मल ज्योति चमक रही है।
ground: red
layers:
  - {part: hill, at: [204, 54]}
  - {part: halo, at: [122, 56], fill: indigo}
  - {part: lamp, at: [122, 72], scale: 2.2}
  - {shape: "-2,228! 242,228! 242,242! -2,242! z", fill: ochre}
  - {part: hide, at: [190, 226], scale: 0.9}
  - {figure: angiras, at: [190, 184], scale: 1.2, flip: true, pose: sit, cloth: saffron, far: two}
  - {part: manuscript-stack, at: [106, 236], scale: [1.15, 1.1]}
  - {figure: shaunaka, at: [32, 154], scale: 0.96, lean: 38, nod: -8, near: joined, far: joined}
