description:
  en: Maitreyi, seen close and bewildered, touches a grain to her lips from the rough, broken lump of rock salt in her palm. Far down the path Yajnavalkya is walking into the forest.
  hi: पास से दिखती, उलझन में पड़ी मैत्रेयी हथेली पर रखे सेंधा नमक के खुरदरे, टूटे डले का एक कण होंठों से लगाती हैं। दूर पगडंडी पर याज्ञवल्क्य वन की ओर जा रहे हैं।
ground: saffron
sky: dusk
land: grove
horizon: 70
layers:
  - {spine: "214,78,2 186,100,5 206,134,9 236,170,12 260,200,14", fill: skin}
  - {part: tree-neem, at: [150, 112], scale: 0.5}
  - {part: tree-willow, at: [232, 112], scale: 0.45}
  - {figure: yajnavalkya, at: [196, 108], scale: 0.34, pose: walk, holds: {part: staff, scale: 0.8}}
  - {figure: maitreyi, at: [56, 262], scale: 2.2, pose: half, nod: 8, eyes: sad, mouth: speak, top-color: indigo, hat-color: beetle, near: lips, far: {to: [166, 216], hand: cup, angle: -4}}
  - {part: salt-lump, at: [162, 196], scale: 2.1}
  - {part: salt-lump, at: [192, 200], scale: 0.9, rotate: 70}
  - {shape: "196,216 198,226 194,238; 204,212 206,228", stroke: pearl, width: 1.8, dash: "0 5"}
