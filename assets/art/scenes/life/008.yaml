description:
  en: The tortoise tumbles head first towards the roofs with his mouth still open, and a townsman flings up an arm. High above, two geese fly on with an empty stick.
  hi: कछुआ मुँह खोले सिर के बल छतों की ओर गिर रहा है और एक नगरवासी घबराकर हाथ उठा देता है। बहुत ऊपर दो हंस ख़ाली डंडी थामे उड़े जा रहे हैं।
ground: sky
sky: day
horizon: 228
layers:
  - {shape: "152,62 196,60", cord: tawny}
  - {part: goose, at: [155, 61], scale: 0.46}
  - {part: goose, at: [193, 60], scale: 0.46, flip: true}
  - {part: tree-cypress, at: [[50, 250], [100, 256]], scale: 0.5}
  - {part: town-house, at: [[22, 260], [76, 258]], scale: 0.9}
  - {part: town-house, at: [126, 252], fill: ochre, color: beetle}
  - {part: town-house, at: [204, 242], scale: [1.9, 1.9], fill: red, color: indigo}
  - {shape: "168,172! 240,172! 240,242! 168,242! z", fill: red}
  - {shape: "48,84 55,70; 78,68 85,52; 100,70 107,54; 116,146 124,130; 128,136 135,122", stroke: pearl, width: 1.4}
  - {part: tortoise, at: [42, 174], rotate: -150, scale: 1.4}
  - {figure: man, at: [200, 250], scale: 0.86, flip: true, skin: skin, hat-color: ochre, eyes: wide, nod: -18, lean: -4, far: reach, near: heart}
