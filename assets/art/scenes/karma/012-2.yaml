description:
  en: A calf stands with its head stuck in a clay pot. Old Kesar, staff in hand, beckons you over.
  hi: एक बछड़ा मिट्टी के घड़े में सिर फँसाए खड़ा है। लाठी लिए बूढ़े केसर आपको पास बुलाते हैं।
ground: ochre
sky: day
land: grove
horizon: 60
layers:
  - {part: goat-kid, at: [48, 226], scale: 1.6, color: saffron}
  - {part: clay-jar, at: [126, 146], rotate: -84, scale: 1.65}
  - {figure: old-man, at: [190, 152], scale: 0.95, flip: true, hat: wrap, eyes: smiling, far: warn, near: shoulder, holds: {part: staff, hand: near, scale: 0.8, grip: [0, -30]}}
