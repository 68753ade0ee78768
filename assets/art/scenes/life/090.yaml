description:
  en: On a hilltop Vamadeva flings his arms wide and shouts, with the whole sun blazing behind him. Crowned Manu stands on a ridge in the same pose, and a god on a cloud keeps tight hold of his cow.
  hi: पहाड़ी की चोटी पर वामदेव बाँहें फैलाकर पुकारते हैं और उनके पीछे पूरा सूर्य दमक रहा है। एक टीले पर मुकुटधारी मनु उसी मुद्रा में खड़े हैं, और बादल पर एक देवता अपनी गाय को कसकर पकड़े है।
ground: lac
sky: dawn
land: crags
horizon: 120
layers:
  - {part: ray-ring, at: [120, 92], scale: 1.7, fill: ochre, color: red}
  - {part: crag, at: [[92, 256], [152, 256], [120, 262]], scale: [2, 1.4]}
  - {part: crag, at: [28, 244], fill: tawny, color: tawny-dark}
  - {figure: king, at: [28, 178], scale: 0.42, face: hawk, beard: long, cloth: ochre, scarf: none, nod: -10, near: wide, far: wide}
  - {part: cloud, at: [206, 226], scale: [0.7, 0.5], fill: pearl, color: sky}
  - {part: cow, at: [198, 218], scale: 0.28, flip: true}
  - {figure: god, at: [222, 190], scale: 0.36, flip: true, eyes: afraid, lean: 16, scarf: none, far: {to: [196, 188], hand: clasp}}
  - {figure: sage, at: [120, 138], scale: 0.98, feet: [[92, 210], [152, 210]], skin: skin, cloth: pearl, eyes: up, mouth: laugh, lean: -6, nod: -16, near: {to: [48, 76], hand: spread, turn: true}, far: {to: [188, 68], hand: spread}}
