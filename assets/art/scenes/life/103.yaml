description:
  en: On a snowy summit Yudhishthira keeps one hand on a thin dog, which looks up at him. Indra beckons from a chariot in the clouds, but the king will not go alone.
  hi: बर्फ़ीली चोटी पर युधिष्ठिर एक दुबले कुत्ते पर हाथ रखे हैं, जो उन्हीं को देख रहा है। इंद्र बादलों में खड़े रथ से बुलाते हैं, पर राजा अकेले नहीं जाएँगे।
ground: indigo
sky: night
layers:
  - {part: mountain, at: [24, 222], scale: 0.6, fill: sky, color: indigo}
  - {part: mountain, at: [196, 232], scale: [0.8, 0.6], fill: pearl, color: sky}
  - {part: star, at: [[100, 52], [214, 156], [110, 116]], scale: 0.7}
  - {part: cloud, at: [[150, 128], [204, 126]], scale: 0.7, fill: sky}
  - {figure: indra, at: [146, 84], scale: 0.56, flip: true, pose: half, lean: 8, nod: 12, far: ask, near: shoulder, holds: {part: indra-vajra, hand: near, scale: 0.6}}
  - {part: horse-gallop, at: [204, 116], scale: 0.42}
  - {shape: "172,102 212,88", cord: ochre, width: 1.4}
  - {part: chariot, at: [150, 122], scale: 0.64, color: red}
  - {shape: "-2,242! -2,214! 20,204! 50,212! 90,196! 130,204! 160,212! 242,228! 242,242! z", fill: pearl}
  - {part: dog, at: [128, 232], scale: 1.05, flip: true, fill: saffron, color: lac}
  - {figure: yudhishthira, at: [40, 150], scale: 0.96, lean: 8, nod: -6, far: {to: [96, 150], hand: rest}, near: heart}
