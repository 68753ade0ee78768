description:
  en: A woman weeps, and a child comforts her, beside an empty seat with a turban and a garland on it.
  hi: एक स्त्री रो रही है और बच्चा उसे दिलासा दे रहा है। पास के ख़ाली आसन पर पगड़ी और माला रखी है।
ground: lac
sky: monsoon
layers:
  - {part: cloud, at: [170, 48], fill: sky}
  - {shape: "140,70 140,96; 160,72 160,108; 180,72 180,100; 200,70 200,108", pearls: sky, width: 3}
  - {shape: "-2,200! 242,200! 242,242! -2,242! z", fill: indigo, pattern: p-dot}
  - {shape: "160,150! 234,150! 234,204! 160,204! z", fill: beetle}
  - {shape: "156,149 238,149", cord: ochre, width: 5}
  - {part: fallen-turban, at: [188, 146], scale: 1.1, fill: ochre}
  - {part: garland, at: [196, 152], scale: [1, 0.7]}
  - {figure: child, at: [40, 160], scale: 0.98, cloth: ochre, eyes: sad, far: touch}
  - {figure: lady, at: [98, 172], scale: 1.08, pose: kneel, lean: 10, nod: 14, cloth: pearl, top-color: sky, hat-color: pearl, eyes: weeping, far: weep}
