description:
  en: A man shouts, and his words fly out as crows. A girl turns away with a hand at her ear.
  hi: एक आदमी चिल्ला रहा है और उसके बोल कौए बनकर उड़ रहे हैं। एक लड़की कान पर हाथ रखे मुँह फेर लेती है।
ground: red
sky: monsoon
layers:
  - {shape: "88,110! 130,56 190,36 232,62 220,110 160,124 z", fill: ochre}
  - {part: crow-flying, at: [146, 94], scale: 0.5}
  - {part: crow-flying, at: [206, 76], scale: 0.62}
  - {figure: courtier, at: [46, 186], scale: 1.25, pose: half, lean: 6, hat-color: beetle, eyes: angry, near: hip, far: point}
  - {figure: girl, at: [196, 194], scale: 0.98, cloth: sky, eyes: sad, nod: 12, near: ear}
  - {shape: "-2,206! 242,206! 242,242! -2,242! z", fill: indigo, pattern: p-dot}
