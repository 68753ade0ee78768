description:
  en: From the chariot Krishna shows Arjuna a man drifting down from the clouds, his withered garland shedding its petals, towards a cradle in a village.
  hi: रथ से कृष्ण अर्जुन को दिखाते हैं कि एक आदमी बादलों से नीचे गिर रहा है। उसकी मुरझाई माला की पंखुड़ियाँ झड़ रही हैं, और नीचे गाँव में एक पालना बँधा है।
ground: indigo
sky: false
layers:
  - {part: star, at: [[18, 22], [48, 50], [16, 72]]}
  - {shape: "92,22! 240,22! 240,80! 226,140 222,200! 150,200! 130,136 104,80 z", fill: sky}
  - {part: cloud, at: [[108, 22], [212, 22], [160, 19]], scale: [0.85, 0.7], fill: pearl, color: sky}
  - {shape: "0,222! 100,214 150,180 200,168 240,172! 240,240! 0,240! z", fill: sage}
  - {part: hut, at: [226, 194], scale: 0.6}
  - {shape: "164,126 154,138 156,154 166,160 175,152 174,136 z", cord: tawny, width: 1}
  - {part: leaf, at: [[156, 134], [154, 146], [160, 157], [170, 158], [176, 146], [173, 133]], rotate: 90, scale: 0.8, fill: tawny, color: lac}
  - {part: flower, at: [[154, 142], [165, 160], [176, 143]], scale: 0.65}
  - figure: god
    at: [172, 84]
    scale: 0.72
    flip: true
    pose: run
    rotate: -92
    halo: none
    hat: none
    cloth: red
    scarf: ochre
    necklace: pearls
    eyes: closed
    near: wide
    far: {to: [164, 126], hand: hold}
  - {part: bud, at: [[190, 134], [200, 150], [186, 162]], rotate: 130, scale: 0.6}
  - {shape: "132,236 138,176! 202,176! 208,236", cord: lac, width: 3}
  - {part: cradle, at: [170, 228], scale: 0.68, fill: red}
  - {figure: arjuna, at: [28, 184], scale: 0.74, pose: half, nod: -16, near: joined, far: joined, halo: sage}
  - {figure: krishna, at: [76, 180], scale: 0.86, pose: half, nod: -12, halo: red, far: {to: [118, 142], hand: point, angle: -45}}
  - {part: chariot, at: [54, 240], scale: 0.95, flip: true}
