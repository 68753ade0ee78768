description:
  en: Yajnavalkya holds out a begging bowl to Kahola. Three wants drift away overhead like bubbles, with a child, a pot of gold and a heavenly palace inside them.
  hi: याज्ञवल्क्य कहोल की ओर भिक्षा का कटोरा बढ़ा रहे हैं। ऊपर तीन चाहतें बुलबुलों की तरह उड़ी जा रही हैं, जिनमें बच्चा, सोने का घड़ा और स्वर्ग का महल है।
ground: leaf
layers:
  - {shape: "-2,150! 70,142 130,100 190,74 242,72! 242,242! -2,242! z", fill: sage}
  - {shape: "-2,150 70,142 130,100 190,74 242,72", pearls: pearl}
  - {shape: "-2,216! 80,222 160,214 242,220! 242,242! -2,242! z", fill: leaf, pattern: p-sprig}
  - {part: halo, at: [38, 96], scale: 1.1, fill: sky}
  - {figure: child, at: [36, 108], scale: 0.56, pose: sit, far: reach}
  - {part: halo, at: [96, 70], scale: 1.05, fill: red}
  - {part: pot, at: [96, 92], scale: 1.3}
  - {part: coins, at: [96, 61], scale: 1.2}
  - {part: halo, at: [152, 38], fill: indigo}
  - {part: domed-house, at: [152, 57], scale: 0.9}
  - {part: star, at: [[134, 34], [170, 34]], scale: 0.6}
  - {figure: priest, at: [42, 210], scale: 0.8, pose: kneel, nod: -8, far: ask}
  - {figure: yajnavalkya, at: [196, 150], scale: 0.98, flip: true, pose: walk, eyes: smiling, nod: 6, far: {to: [132, 153], hand: cup, angle: 0}, near: heart}
  - {part: bowl, at: [130, 149], scale: 2, fill: red, color: ochre}
