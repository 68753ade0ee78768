description:
  en: A thin ox stands with its weeping owner. Raghu the carter holds out the price in coins.
  hi: एक दुबला बैल अपने रोते हुए मालिक के साथ खड़ा है। गाड़ीवान रघु उसके दाम के सिक्के बढ़ा रहा है।
ground: red
sky: day
horizon: 56
layers:
  - {figure: farmer, at: [50, 134], scale: 0.76, eyes: weeping, nod: 14, near: heart, far: {to: [84, 156], hand: rest}}
  - {part: cow-bony, at: [62, 234], scale: 0.9}
  - {part: chariot-wheel, at: [226, 206]}
  - {figure: man, at: [192, 152], scale: 0.95, flip: true, skin: skin, face: square, hat-color: ochre, cloth: beetle, near: hip, far: offer, holds: {part: coins, scale: 1.3}}
