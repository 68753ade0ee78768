description:
  en: Gargi climbs the frame of a tall loom whose woven bands are water, wind, sun, moon and stars, and reaches past the top. Below, Yajnavalkya throws up a warning hand.
  hi: गार्गी एक ऊँचे करघे पर चढ़ रही हैं, जिसकी पट्टियों में जल, वायु, सूर्य, चंद्रमा और तारे बुने हैं, और उसके सिरे से भी ऊपर हाथ बढ़ाती हैं। नीचे याज्ञवल्क्य हाथ उठाकर उन्हें चेताते हैं।
ground: leaf
land: room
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
  - {shape: "10,188 80,188; 10,208 80,208; 14,170 14,228", cord: ochre, width: 3.4}
  - {figure: gargi, at: [46, 122], scale: 0.76, pose: walk, lean: 8, nod: -26, eyes: up, mouth: speak, near: {to: [78, 108], hand: hold}, far: {to: [84, 54], hand: point, angle: -60}}
  - {figure: yajnavalkya, at: [206, 204], scale: 0.86, flip: true, pose: sit, lean: -8, nod: -22, eyes: afraid, mouth: speak, near: heart, far: {to: [176, 140], hand: spread, angle: -80}}
