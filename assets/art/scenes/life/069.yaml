description:
  en: Duryodhana flounders, fully dressed, in a lotus pool that he took for a floor. On the crystal tiles above, between jewelled pillars, Bhima and Arjuna point and laugh.
  hi: दुर्योधन कपड़ों समेत कमल के उस कुंड में छटपटा रहा है जिसे उसने फ़र्श समझा था। ऊपर स्फटिक के फ़र्श पर, रत्नजड़े खंभों के बीच, भीम और अर्जुन उँगली उठाकर हँस रहे हैं।
ground: sage
land: room
layers:
  - {shape: "128,24! 240,24! 240,150! 128,150! z", fill: red}
  - {shape: "0,142! 240,142! 240,240! 0,240! z", fill: sky, pattern: p-brick}
  - {part: pillar, at: [[8, 146], [128, 146], [238, 146]], scale: 1.1}
  - {shape: "8,34 36,54 68,34! 98,54 128,34", pearls: pearl, width: 3.4}
  - {part: jewel, at: [[36, 60], [68, 42], [98, 60]], scale: 2}
  - {figure: king, at: [208, 116], scale: 0.7, flip: true, build: stout, cloth: ochre, eyes: laughing, lean: -4, nod: -14, far: rest, near: hip}
  - {figure: arjuna, at: [166, 108], scale: 0.66, flip: true, eyes: laughing, scarf: none, lean: 8, nod: 10, far: point-down, near: lips}
  - {shape: "-4,168! 160,168! 196,244! -4,244! z", fill: indigo, pattern: p-wave, pearls: pearl, width: 4}
  - {figure: duryodhana, at: [76, 206], scale: 1.1, pose: half, cloth: red, scarf: none, eyes: angry, mouth: cry, lean: -6, nod: -14, far: {to: [136, 156], hand: open, angle: -60}, near: {to: [18, 146], hand: open, angle: -110, turn: true}}
  - {shape: "30,240! 40,204! 76,210 116,204! 124,240! z", fill: indigo, pattern: p-wave, stroke: none}
  - {shape: "56,204 46,209 76,216 106,209 96,204; 40,203 30,211 76,223 122,211 112,203", stroke: pearl, width: 2}
  - {shape: "46,202 40,190 26,186; 106,200 114,190 130,196", stroke: pearl, width: 3, dash: 0 6}
  - {part: pad, at: [[52, 232], [128, 230], [150, 190]], scale: 1.3}
  - {part: lotus, at: [[20, 228], [160, 228], [92, 238]], scale: 1.3, fill: rose, color: red}
