description:
  en: Under a blank night sky the girl sleeps without a dream, and the old nun draws the blanket back over her. A lamp glows under its cover.
  hi: सूने रात के आकाश तले लड़की बिना सपने की नींद सोई है और वृद्ध संन्यासिनी उसे फिर से कंबल ओढ़ा रही हैं। ढका हुआ दीया टिमटिमा रहा है।
ground: lac
sky: false
layers:
  - {shape: "-2,-2! 242,-2! 242,242! -2,242! z", fill: lac, pattern: p-sprig}
  - {shape: "18,216! 18,110! 30,74 62,58! 82,36 120,18! 158,36 178,58! 210,74 222,110! 222,216! z", fill: indigo}
  - {shape: "18,216! 18,110! 30,74 62,58! 82,36 120,18! 158,36 178,58! 210,74 222,110! 222,216!", cord: ochre, width: 3.4}
  - {figure: nun, at: [158, 150], scale: 1.2, flip: true, pose: half, lean: 16, nod: 18, eyes: downcast, mouth: smile, far: {to: [100, 148], hand: hold}, near: {to: [136, 151], hand: hold}}
  - {shape: "-2,214! 242,214! 242,242! -2,242! z", fill: lac}
  - {shape: "10,192! 196,192! 196,204! 192,232! 184,232! 180,204! 26,204! 22,232! 14,232! 10,204! z", fill: saffron, pattern: p-dot}
  - {part: bolster, at: [38, 188], scale: [1.7, 0.6], fill: rose}
  - {figure: nuns-pupil, at: [112, 176], scale: 1.36, pose: sleep, mouth: smile}
  - {shape: "92,192! 92,166 100,151! 120,156 138,153! 164,162 184,164 196,158 204,170 200,202! 176,210 150,205 122,210 96,204! z", fill: sky, pattern: p-buti}
  - {shape: "138,154 134,178 140,200; 166,164 162,184 168,204", width: 0.5}
  - {shape: "97,203! 94,170 101,152", cord: pearl, width: 3}
  - {part: halo, at: [216, 214], scale: 0.76, fill: ochre}
  - {shape: "202,232! 203,212 213,202! 212,196! 220,196! 219,202! 229,212 230,232! z", fill: lac, pattern: p-dot}
  - {shape: "209,232! 210,218 216,212! 222,218 223,232! z", fill: ink}
  - {part: lamp, at: [216, 234]}
