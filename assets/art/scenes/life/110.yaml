description:
  en: On Mount Kailasa, Shiva drinks the dark poison from the hollow of his hand, and his throat turns blue. Parvati watches, her hand raised in assent.
  hi: कैलास पर शिव हथेली में समेटा काला विष पी रहे हैं और उनका गला नीला पड़ रहा है। पार्वती हाथ उठाकर हामी भरती हैं।
ground: indigo
sky: false
layers:
  - {part: star, at: [[18, 16], [84, 16]]}
  - {part: mountain, at: [[58, 170], [24, 214], [110, 236]], fill: sky, color: slate}
  - {shape: "0,212! 120,206 240,212! 240,240! 0,240! z", fill: beetle}
  - {part: halo, at: [146, 84], scale: 2, fill: ochre}
  - {part: shiva-trident, at: [222, 236], scale: [0.9, 1.1]}
  - {part: hide, at: [156, 226], scale: 1.4}
  - {figure: parvati, at: [42, 202], scale: 0.92, pose: kneel, nod: -14, far: bless, near: heart, halo: beetle}
  - figure: shiva
    at: [160, 176]
    scale: 1.45
    flip: true
    pose: sit
    halo: none
    eyes: downcast
    far: {wrist: [42, -51], elbow: [38, -18], hand: cup, angle: 192, turn: true}
  - {shape: "145,96! 153,95 160,88! 163,98 164,105! 155,108 146,107! z", fill: sky}
  - {shape: "104,96! 99,86 103,74! 106,81! 107,70 114,58! 115,70 119,78! 122,73! 125,84 133,88! 120,95 z", fill: ink}
  - {shape: "106,90 104,85; 112,90 110,80 112,68; 118,90 119,84", stroke: sage, width: 2, dash: "0 4"}
