description:
  en: A great lotus opens at a teacher’s heart, and inside it are sky and earth, sun, moon and stars. Two pupils gaze at it.
  hi: गुरु के हृदय में एक बड़ा कमल खिला है, जिसके भीतर धरती और आकाश, सूरज, चाँद और तारे हैं। दो शिष्य उसे निहार रहे हैं।
ground: leaf
sky: day
land: grove
layers:
  - {part: hall, at: [164, 250], scale: [1.25, 1.42], fill: lac, color: indigo}
  - {figure: old-sage, at: [166, 196], scale: 1.75, flip: true, pose: sit, skin: skin, cloth: ochre, beard: short, eyes: smiling, near: {to: [200, 218], hand: cup, angle: 0}, far: {to: [104, 192], hand: open, angle: 60}}
  - {part: lotus-ring, at: [160, 168], scale: 0.96, rotate: 15, fill: red, color: pearl}
  - {part: lotus-ring, at: [160, 168]}
  - {group: [{shape: "195,168 185,193 160,203 135,193 125,168 135,143 160,133 185,143 z", fill: indigo}, {shape: "120,194! 140,183 154,190! 174,181 200,194! 200,210! 120,210! z", fill: beetle, pattern: p-dot}], clip: "195,168 185,193 160,203 135,193 125,168 135,143 160,133 185,143 z"}
  - {shape: "195,168 185,193 160,203 135,193 125,168 135,143 160,133 185,143 z", pearls: ochre}
  - {part: sun, at: [145, 163], scale: 0.54}
  - {part: moon, at: [178, 165], scale: 0.56}
  - {part: star, at: [[160, 142], [175, 147], [164, 177]], scale: 0.7}
  - {shape: "-2,228! 84,228! 84,242! -2,242! z", fill: red, pattern: p-sprig}
  - {figure: student, at: [24, 158], scale: 0.88, nod: 8, far: point, near: heart}
  - {figure: boy, at: [56, 214], scale: 0.95, pose: kneel, cloth: ochre, nod: -10, eyes: wide, far: joined, near: joined}
