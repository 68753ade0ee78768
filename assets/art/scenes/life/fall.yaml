description:
  en: From the chariot Krishna shows Arjuna a man drifting down from the clouds, his withered garland shedding its petals, towards a cradle in a village.
  hi: रथ से कृष्ण अर्जुन को दिखाते हैं कि एक आदमी बादलों से नीचे गिर रहा है। उसकी मुरझाई माला की पंखुड़ियाँ झड़ रही हैं, और नीचे गाँव में एक पालना बँधा है।
ground: indigo
sky: false
layers:
  - {part: star, at: [[18, 22], [48, 50], [16, 72]]}
  - {shape: "90,0! 240,0! 240,60 226,130 222,200! 150,200! 130,130 104,70 z", fill: sky}
  - {part: cloud, at: [[106, 10], [216, 10], [160, 6]], scale: 0.9, fill: pearl, color: sky}
  - {shape: "0,222! 100,214 150,180 200,168 240,172! 240,240! 0,240! z", fill: sage}
  - {part: hut, at: [224, 190], scale: 0.7}
  - {shape: "150,112 142,130 146,150 156,146 158,128 z", pearls: tawny, width: 5}
  - figure: god
    at: [174, 84]
    scale: 0.76
    flip: true
    pose: run
    rotate: -100
    halo: none
    hat: none
    cloth: red
    scarf: ochre
    necklace: pearls
    eyes: closed
    near: wide
    far: {to: [150, 114], hand: hold}
  - {part: bud, at: [[168, 130], [182, 150], [160, 162]], rotate: 130, scale: 0.6}
  - {shape: "144,236 150,184! 210,184! 216,236", cord: lac, width: 3}
  - {shape: "157,212 164,186! 170,212; 190,212 196,186! 203,212", cord: pearl, width: 0.8}
  - {part: baby, at: [180, 210]}
  - {shape: "154,210! 206,210! 200,224 180,229 160,224 z", fill: red, pattern: p-dot}
  - {figure: arjuna, at: [28, 184], scale: 0.74, pose: half, nod: -16, near: joined, far: joined, halo: sage}
  - {figure: krishna, at: [76, 180], scale: 0.86, pose: half, nod: -12, halo: red, far: {to: [120, 134], hand: point, angle: -45}}
  - {part: chariot, at: [54, 240], scale: 0.95, flip: true}
