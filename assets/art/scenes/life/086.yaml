description:
  en: Two old renunciates, each with a small light in his chest, climb shining stepping stones between dark thickets towards a radiance. Angiras points the way.
  hi: दो वृद्ध संन्यासी, जिनके हृदय में ज्योति जल रही है, घनी झाड़ियों के बीच चमकते पत्थरों पर चढ़ते हुए प्रकाश की ओर जा रहे हैं। अंगिरा राह दिखा रहे हैं।
ground: lac
sky: night
land: crags
layers:
  - {shape: "-2,206! 70,178 140,138 186,90! 226,96! 196,156 130,208 66,242! -2,242! z", fill: saffron, pattern: p-dot}
  - {part: ray-ring, at: [206, 68], scale: 0.78, fill: pearl, color: ochre}
  - {part: halo, at: [206, 68], scale: 0.6, fill: ochre}
  - {part: crown, at: [[0, 92], [-6, 140], [240, 148], [140, 244]], fill: leaf, color: ink}
  - {part: truth-stone, at: [200, 114], scale: 0.65}
  - {part: truth-stone, at: [186, 132], scale: 0.8}
  - {part: truth-stone, at: [[160, 168], [112, 190], [76, 212], [24, 228]], scale: 1.1}
  - {figure: old-renunciate, at: [122, 112], scale: 0.85, rotate: -16, lean: 18, pose: walk, nod: -8, far: {to: [166, 92], hand: hold}, holds: {part: staff, scale: 0.62, grip: [0, -22], fill: ochre, rotate: 14}}
  - {figure: old-renunciate, at: [40, 152], scale: 0.85, rotate: -14, lean: 16, pose: walk, nod: -8, skin: tawny, cloth: pearl, trim: red, far: offer, holds: {part: bowl, scale: 0.6}}
  - {part: halo, at: [[125, 90], [43, 130]], scale: 0.3, fill: pearl}
  - {part: flame, at: [[125, 96], [43, 136]], scale: 0.4}
  - {figure: angiras, at: [214, 242], scale: 0.9, flip: true, pose: half, nod: -16, far: point-up}
