description:
  en: A very fat cat with a topknot and prayer beads sits with his paws on his belly. An old white mouse with a stick faces him, and the other mice run off in all directions.
  hi: जूड़ा बाँधे, माला पहने एक बहुत मोटा बिलाव पेट पर पंजे रखे बैठा है। एक बूढ़ा सफ़ेद चूहा लाठी टेके उसके सामने खड़ा है और बाक़ी चूहे इधर-उधर भाग रहे हैं।
ground: leaf
sky: dusk
land: crags
layers:
  - {shape: "-2,132! 60,126 140,132 242,124! 242,180! -2,180! z", fill: indigo, pattern: p-wave}
  - {part: sprig, at: [[24, 88], [60, 78], [96, 90], [218, 84]], scale: 0.8, color: red}
  - {shape: "-2,172! 60,166 140,164 242,172! 242,242! -2,242! z", fill: ochre}
  - {shape: "96,176! 226,176! 234,198! 88,198! z", fill: red, pattern: p-dot}
  - {part: cat-fat, at: [158, 188], scale: 1.08, flip: true}
  - {shape: "67,178 66,134", cord: tawny}
  - {part: mouse-upright, at: [42, 176], scale: 1.5, fill: pearl}
  - {part: mouse, at: [[36, 208], [84, 232]], flip: true, scale: 0.9, rotate: -8}
  - {part: mouse, at: [[156, 232], [210, 224]], scale: 0.8, rotate: 8}
