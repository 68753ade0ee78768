description:
  en: On Mount Kailasa, Shiva drinks the dark poison from the hollow of his hand, and his throat turns blue. Parvati watches, her hand raised in assent.
  hi: कैलास पर शिव हथेली में समेटा काला विष पी रहे हैं और उनका गला नीला पड़ रहा है। पार्वती हाथ उठाकर हामी भरती हैं।
ground: indigo
sky: false
layers:
  - {part: star, at: [[18, 16], [52, 30]]}
  - {part: mountain, at: [[92, 150], [30, 214], [130, 214]], fill: sky, color: slate}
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
    far: {wrist: [42, -51], elbow: [38, -18], hand: cup, angle: 192, turn: true}
  - {shape: "146,97! 153,96 159,92! 162,98 161,103! 148,105! z", fill: sky}
  - {shape: "104,96! 99,86 103,74! 106,81! 107,70 114,58! 115,70 119,78! 122,73! 125,84 133,88! 120,95 z", fill: ink}
  - {shape: "106,90 104,85; 112,90 110,80 112,68; 118,90 119,84", stroke: sage, width: 2, dash: "0 4"}
