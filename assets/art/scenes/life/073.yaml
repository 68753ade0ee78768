description:
  en: Gargi points up a tall loom whose woven bands are water, wind, sun, moon and stars. Yajnavalkya raises a warning hand.
  hi: गार्गी एक ऊँचे करघे पर ऊपर की ओर इशारा कर रही हैं, जिसकी पट्टियों में पानी, हवा, सूरज, चाँद और तारे बुने हैं। याज्ञवल्क्य हाथ उठाकर उन्हें रोक रहे हैं।
ground: leaf
layers:
  - {shape: "-2,226! 242,226! 242,242! -2,242! z", fill: red, pattern: p-sprig}
  - {shape: "84,34! 164,34! 164,218! 84,218! z", fill: pearl, pattern: p-stripe}
  - {shape: "84,178! 164,178! 164,206! 84,206! z", fill: indigo, pattern: p-wave}
  - {shape: "84,152! 164,152! 164,178! 84,178! z", fill: sky}
  - {shape: "90,170 104,168 110,160 104,157 102,162; 114,170 128,168 134,160 128,157 126,162; 138,170 152,168 158,160 152,157 150,162", stroke: pearl, width: 1.6}
  - {shape: "84,116! 164,116! 164,152! 84,152! z", fill: red, pattern: p-dot}
  - {part: glory, at: [124, 134], scale: 0.17, color: pearl}
  - {shape: "134,134 131,141 124,144 117,141 114,134 117,127 124,124 131,127 z", fill: ochre}
  - {shape: "84,86! 164,86! 164,116! 84,116! z", fill: beetle, pattern: p-dot}
  - {part: moon, at: [124, 101], scale: 0.7}
  - {shape: "84,62! 164,62! 164,86! 84,86! z", fill: indigo}
  - {part: star, at: [[96, 74], [115, 74], [134, 74], [153, 74]], scale: 1.3}
  - {shape: "80,28 80,228; 168,28 168,228; 72,35 176,35; 72,217 176,217", cord: ochre, width: 5}
  - {shape: "132,56 140,62", stroke: red}
  - {shape: "104,52! 130,45 158,50! 130,57 z", fill: saffron}
  - {shape: "118,51 144,50", pearls: pearl}
  - {figure: gargi, at: [36, 156], nod: -16, near: hip, far: {to: [72, 82], hand: point, angle: -50}}
  - {figure: yajnavalkya, at: [212, 152], scale: 0.94, flip: true, near: side, far: {to: [181, 112], hand: open, angle: -85}}
