description:
  en: Bharata, now a deer, stands alone in the river chewing a dry leaf, a tear in his eye. In a round picture above him is the hermit king that he remembers being.
  hi: हिरन बने भरत नदी में अकेले खड़े सूखा पत्ता चबा रहे हैं और उनकी आँख में आँसू है। ऊपर एक गोल घेरे में वही तपस्वी राजा दिखता है, जो वे पिछले जन्म में थे।
ground: leaf
sky: dawn
land: hills
layers:
  - {part: tree-mango, at: [20, 186], scale: 0.9, fill: ochre}
  - {shape: "-2,184! 60,180 140,188 242,178! 242,242! -2,242! z", fill: ochre}
  - {part: hut, at: [48, 190], scale: 0.95}
  - {part: halo, at: [186, 78], scale: 1.45, fill: sky}
  - group:
      - {figure: bharata, at: [192, 122], scale: 0.84, flip: true, pose: half, eyes: closed, near: joined, far: joined}
    clip: "186,40 213,51 224,78 213,105 186,116 159,105 148,78 159,51 z"
  - {shape: "-2,206! 60,202 140,208 242,200! 242,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {part: deer, at: [152, 228], flip: true, scale: 1.18}
  - {shape: "96,97! 98,102 96,104 94,102 z", fill: sky}
  - {part: leaf, at: [74, 102], rotate: 110, scale: 1.4, fill: ochre, color: tawny}
  - {part: leaf, at: [[10, 198], [76, 198], [150, 198], [218, 192]], rotate: -16, scale: 1.1, fill: tawny, color: lac}
  - {shape: "114,226 128,231 142,226; 166,227 190,232 222,226", stroke: pearl}
  - {part: lotus, at: [[28, 230], [70, 226]]}
