description:
  en: King Yayati, white-haired and bent, pours butter on a fire, which only leaps higher. Across the flames his son Puru stands straight, young again.
  hi: सफ़ेद बालों वाले, झुके हुए राजा ययाति आग में घी डालते हैं और वह और ऊँची भड़क उठती है। लपटों के उस पार उनका बेटा पूरु फिर से जवान होकर सीधा खड़ा है।
ground: sage
layers:
  - {shape: "60,226! 58,110 76,62 112,32! 148,62 166,110 164,226! z", fill: indigo, pearls: pearl}
  - {shape: "0,224! 240,224! 240,240! 0,240! z", fill: lac, pattern: p-sprig}
  - {shape: "88,204! 70,180 68,152 74,132! 80,148! 80,120 90,88! 96,110! 100,80 114,48! 116,78 124,100! 130,86! 132,120 128,156! 138,172! 152,160! 150,186 136,204! z", fill: red}
  - {shape: "94,204! 80,182 80,162! 88,170! 88,140 93,118! 100,134! 104,108 111,86! 118,116 119,150 128,182! 140,178! 130,204! z", fill: saffron}
  - {shape: "102,204! 93,186 98,156! 103,166! 108,130! 113,164 122,188 120,204! z", fill: ochre}
  - {shape: "78,202! 146,202! 146,214! 154,214! 154,230! 70,230! 70,214! 78,214! z", fill: red, pattern: p-brick}
  - {shape: "78,202 146,202", cord: pearl, width: 3}
  - {figure: puru, at: [33, 152], nod: -3, eyes: smiling, near: hip, far: heart}
  - {spine: "143,138,3 135,152,2.4 129,186,0", fill: pearl}
  - {part: pot, at: [162, 132], rotate: -108, scale: 0.95}
  - {figure: old-yayati, at: [208, 150], flip: true, lean: 14, nod: 8, eyes: sad, far: {to: [156, 144], hand: cup}, near: hip}
