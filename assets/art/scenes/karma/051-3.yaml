description:
  en: Two burnt stalls are smoking, and a cobbler sits before one with his head in his hands. Shanta, looking stern, hauls up a cartload of goods.
  hi: दो जली दुकानों से धुआँ उठ रहा है, और एक के आगे मोची सिर थामे बैठा है। शांता सख़्त चेहरा किए सामान से लदी गाड़ी खींच लाई है।
ground: red
sky: dawn
horizon: 66
layers:
  - {part: hut, at: [[30, 132], [86, 122]], scale: 1.1}
  - {shape: "-26,-20! -18,-40 0,-50 18,-40 26,-20! 8,-26! 12,-8! -4,-22! -14,-10! z", fill: slate-dark, at: [[30, 132], [86, 122]]}
  - {spine: "0,0,2 -6,-14,4 4,-28,5 -2,-44,0", fill: slate-light, at: [[30, 80], [86, 70]]}
  - {figure: farmer, at: [30, 196], scale: 0.7, pose: sit, nod: 20, lean: 12, eyes: closed, far: weep}
  - {part: household-heap, at: [202, 196], scale: 0.9}
  - {shape: "140,172 164,198 242,198", cord: tawny, width: 4}
  - {part: chariot-wheel, at: [206, 212], scale: 0.9}
  - {figure: lady, at: [122, 164], scale: 0.86, flip: true, pose: walk, lean: 14, eyes: stern, near: {to: [144, 176], hand: hold}}
