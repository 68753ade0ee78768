description:
  en: On Mount Kailasa, Shiva drinks the dark poison from the hollow of his hand, and his throat turns blue. Parvati watches, her hand raised in assent.
  hi: कैलास पर शिव हथेली में समेटा काला विष पी रहे हैं और उनका गला नीला पड़ रहा है। पार्वती हाथ उठाकर हामी भरती हैं।
ground: indigo
sky: false
layers:
  - {part: star, at: [[18, 16], [112, 14]]}
  - {part: mountain, at: [70, 214], scale: [1.25, 1.45], fill: sky, color: pearl}
  - {shape: "0,212! 120,206 240,212! 240,240! 0,240! z", fill: beetle}
  - {part: shiva-trident, at: [222, 236], scale: [0.9, 1.1]}
  - {part: hide, at: [156, 226], scale: 1.4}
  - {figure: parvati, at: [42, 202], scale: 0.92, pose: kneel, nod: -14, far: bless, near: heart, halo: rose}
  - figure: shiva
    at: [160, 176]
    scale: 1.45
    flip: true
    pose: sit
    halo: red
    eyes: downcast
    far: {to: [114, 98], hand: cup, angle: -8}
  - {shape: "146,97! 153,96 160,92! 163,104! 148,106! z", fill: indigo}
  - {spine: "44,66,12 74,66,9 94,76,6 108,88,4", fill: ink}
  - {shape: "102,92! 110,86 122,88 132,87! 124,94 112,96 z", fill: ink}
  - {part: cloud, at: [40, 66], scale: 0.85, fill: ink, color: sage}
  - {shape: "76,66 92,74 106,87 120,91", stroke: sage, width: 1.6, dash: "0 5"}
