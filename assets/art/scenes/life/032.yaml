description:
  en: The thin, hungry Shvetaketu reaches for a heaped bowl of rice. His father kneels at the hearth and blows through a pipe on one tiny ember.
  hi: भूखा, दुबला श्वेतकेतु भात से भरे कटोरे की ओर हाथ बढ़ाता है। उसके पिता चूल्हे के पास फूँकनी से एक नन्हे अंगारे को फूँक रहे हैं।
ground: sage
layers:
  - {shape: "104,50! 242,50! 242,190! 104,190! z", fill: rose}
  - {part: thatch-eave, at: [172, 54], scale: [1.2, 0.9]}
  - {shape: "96,178! 242,178! 242,192! 96,192! z", fill: saffron, pattern: p-brick}
  - {shape: "104,178! 106,122! 156,122! 158,178! z", fill: pearl}
  - {shape: "113,178! 114,146 131,130 148,146 149,178! z", fill: ink}
  - {part: pot, at: [130, 124], scale: 1.7}
  - {part: star, at: [131, 164], scale: 1.9, fill: ochre}
  - {part: flame, at: [131, 169], scale: 0.45}
  - {shape: "165,102 140,158", cord: ochre, width: 3}
  - {figure: uddalaka, at: [201, 146], scale: 0.95, flip: true, pose: kneel, lean: 22, far: {to: [154, 128], hand: hold}}
  - {part: bowl, at: [146, 238], scale: [2.3, 1.7], fill: beetle}
  - {shape: "112,213! 122,196 146,186 170,196 180,213! 146,218 z", fill: pearl}
  - {shape: "126,202 146,192 166,202; 122,210 146,199 172,210; 132,212 146,207 162,213", dash: "2 4", stroke: tawny, width: 1}
  - {figure: shvetaketu, at: [46, 194], scale: [1.08, 1.28], pose: sit, lean: 10, nod: 12, eyes: sad, near: rest, far: {to: [114, 192], hand: loose}}
