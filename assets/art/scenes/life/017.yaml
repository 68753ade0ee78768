description:
  en: A thin lion sleeps with his jaws open while a deer strolls past behind him. The weaver, beside his loom, points at the lion.
  hi: एक दुबला शेर मुँह खोले सो रहा है और एक हिरन उसके पीछे से टहलता निकल जाता है। अपने करघे के पास खड़ा बुनकर शेर की ओर इशारा करता है।
ground: sky
sky: day
horizon: 186
layers:
  - {shape: "-2,162! 70,156 150,158 200,142 242,138! 242,242! -2,242! z", fill: leaf}
  - {part: deer, at: [62, 160], scale: 0.68, flip: true}
  - {shape: "196,66! 230,66! 230,134! 196,134! z", fill: pearl, pattern: p-stripe}
  - {shape: "196,100! 230,100! 230,134! 196,134! z", fill: red, pattern: p-sprig}
  - {shape: "192,58 192,156; 234,58 234,156; 187,66 239,66; 187,134 239,134", cord: tawny, width: 3}
  - {shape: "198,94! 213,90 228,94! 213,98 z", fill: ochre}
  - {figure: man, at: [160, 104], scale: 0.76, flip: true, nod: 14, far: point-down, near: {to: [191, 98], hand: hold}, hat-color: red}
  - {part: cat-crouching, at: [140, 234], flip: true, scale: [1.25, 1.05]}
  - group:
      - {part: lion-head}
      - {part: beast-eye-shut, at: [14, -9.9], rotate: 12, scale: 1.3, fill: saffron}
    at: [70, 197]
    flip: true
  - {part: sprig, at: [16, 190], scale: 0.8}
