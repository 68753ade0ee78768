description:
  en: Maitreyi gazes at a great glittering lump of salt in her palm, as Yajnavalkya walks away into the forest.
  hi: मैत्रेयी हथेली पर रखी नमक की बड़ी चमकती डली को निहार रही हैं और याज्ञवल्क्य वन की ओर चले जा रहे हैं।
ground: saffron
layers:
  - {shape: "96,242! 104,160 140,104 190,88 242,92! 242,242! z", fill: indigo}
  - {shape: "96,242 104,160 140,104 190,88 242,92", pearls: pearl}
  - {spine: "242,186,8 214,186,7 180,184,0", fill: ochre}
  - {part: tree-cypress, at: [[158, 100], [228, 96]], scale: 0.62}
  - {part: tree-mango, at: [196, 94], scale: 0.62}
  - {figure: yajnavalkya, at: [206, 143], scale: 0.5, pose: walk, near: swing, far: hold, holds: {part: staff, scale: 0.8}}
  - {figure: maitreyi, at: [56, 222], scale: 1.75, pose: half, nod: 8, near: heart, far: {to: [146, 208], hand: cup, angle: 0}}
  - {part: salt-lump, at: [146, 191], scale: 2}
  - {part: star, at: [[124, 164], [166, 158]], scale: 0.9}
