description:
  en: Padma shows you the one empty hut. At the gate an old man sits with his bundle, his head bowed.
  hi: पद्मा दीदी आपको इकलौती ख़ाली कुटिया दिखाती हैं। फाटक पर एक बूढ़ा पोटली लिए सिर झुकाए बैठा है।
ground: leaf
sky: dusk
land: grove
horizon: 66
layers:
  - {part: hermitage, at: [198, 200], scale: 0.95, fill: ochre-light}
  - {shape: "8,226! 8,120! 76,120! 76,200!", cord: tawny, width: 4}
  - {figure: old-man, at: [40, 206], scale: 0.72, pose: sit, nod: 22, lean: 10, eyes: sad, far: chin}
  - {part: bundle, at: [86, 212], scale: 0.8}
  - {figure: nun, at: [126, 158], scale: 0.9, look: back, eyes: smiling, far: ask}
