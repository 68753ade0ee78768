description:
  en: Under the moon, Aruni lies across the gap in the bank of a flooded rice field and holds back the water with his body. His teacher's hut is far away.
  hi: चाँदनी में आरुणि पानी भरे धान के खेत की टूटी मेड़ में लेटा है और अपने शरीर से पानी रोके हुए है। गुरु की कुटिया दूर दिखती है।
ground: sage
layers:
  - {part: moon, at: [134, 48], scale: 0.85}
  - {part: tree-mango, at: [222, 82], scale: 0.45}
  - {part: hut, at: [186, 80], scale: 0.85}
  - {shape: "-2,80! 242,80! 242,180! -2,180! z", fill: indigo, pattern: p-wave}
  - {shape: "-2,80 242,80", cord: tawny, width: 4}
  - {part: paddy, at: [[18, 116], [56, 114], [94, 116], [132, 114], [170, 116], [208, 114]], fill: sage, scale: 1.15}
  - {shape: "10,190! 14,150 50,134 90,146 126,140 164,148 200,140 230,156 230,190! z", fill: pearl}
  - {shape: "-16,6 -8,-4 2,-8 9,-3 6,4 0,3 1,-2", cord: sky, width: 2.4, at: [[32, 140], [64, 138], [96, 146], [128, 142], [160, 148], [192, 142], [216, 148]]}
  - {shape: "-2,142! 14,146 24,176 60,186 190,184 220,176 228,148 242,142! 242,204! 170,200 120,196 70,202 -2,204! z", fill: ochre}
  - {part: earth-clod, at: [[0, 152], [4, 167], [8, 182], [2, 204], [27, 204], [52, 206], [240, 152], [237, 167], [232, 184], [240, 204], [215, 204], [190, 204]]}
  - {figure: aruni, at: [128, 176], scale: 1.16, pose: lie, nod: 14, near: side}
  - {spine: "124,198,1 116,210,2.5 128,222,3 118,236,4 122,246,4", fill: sky}
  - {part: earth-clod, at: [[94, 226], [152, 232]], scale: 0.8}
  - {part: paddy, at: [[20, 238], [54, 238], [190, 238], [220, 238]]}
