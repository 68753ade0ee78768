description:
  en: The boat tips and sinks. The merchant throws up his hands as his gold drifts down among the fish.
  hi: नाव पलटकर डूब रही है। सेठ हाथ उठाए देख रहा है और उसका सोना मछलियों के बीच नीचे जा रहा है।
ground: red
sky: monsoon
layers:
  - {figure: merchant, at: [56, 156], scale: 0.98, pose: half, hat-color: ochre, nod: 8, eyes: weeping, near: raise, far: reach}
  - {group: [{shape: "0,0 0,-74", cord: tawny, width: 3}, {shape: "3,-72! 44,-24! 3,-18! z", fill: pearl}, {shape: "-70,-24! 0,-4 70,-24! 46,14 0,22 -46,14 z", fill: beetle}, {shape: "-46,0 0,9 46,0", pearls: pearl, width: 4}], at: [180, 130], rotate: -26}
  - {shape: "-2,144! 40,136 80,146 120,136 160,146 200,136 242,144! 242,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {part: pot, at: [140, 152], scale: 1.3, rotate: 200, fill: pearl}
  - {part: coins, at: [[104, 182], [124, 202], [158, 200]], scale: 1.5}
  - {part: river-fish, at: [48, 180], scale: 1.4}
  - {part: river-fish, at: [202, 174], scale: 1.3, flip: true}
