description:
  en: The boy Nachiketa strides out of Death's gate, carrying a lamp whose flame stands tall and steady. Behind him Yama bows with joined palms.
  hi: बालक नचिकेता मृत्यु के द्वार से बाहर निकल रहा है; उसके हाथ के दीये की लौ ऊँची और स्थिर है। पीछे यम हाथ जोड़े झुके हैं।
ground: red
sky: dawn
land: crags
layers:
  - {part: gate, at: [198, 218], scale: [1.15, 1.1], fill: indigo}
  - {figure: yama, at: [208, 152], scale: 0.76, flip: true, lean: 16, nod: 8, eyes: smiling, near: joined, far: joined}
  - {shape: "0,231! 166,231! 166,224! 174,224! 174,217! 240,217! 240,240! 0,240! z", fill: beetle, pattern: p-sprig}
  - {part: halo, at: [46, 104], scale: 1.3, fill: indigo}
  - {shape: "48,134! 35,122 38,100 48,72! 58,100 61,122 z", fill: ochre}
  - {shape: "48,134! 42,124 48,100! 54,124 z", fill: pearl}
  - {figure: nachiketa, at: [118, 166], scale: 1.45, flip: true, pose: walk, eyes: smiling, far: {to: [56, 151], hand: cup, angle: 0}}
  - {shape: "24,133! 72,133! 64,145 50,149 34,144 z", fill: saffron, pattern: p-dot}
