description:
  en: Shvetaketu peers into a split red fruit full of tiny seeds. His father points up into the vast banyan, with its hanging roots and birds.
  hi: श्वेतकेतु नन्हे बीजों से भरे, बीच से तोड़े हुए लाल फल में झाँक रहा है। उसके पिता लटकती जटाओं और पंछियों वाले विशाल बरगद की ओर उँगली उठाते हैं।
ground: sage
sky: day
layers:
  - {shape: "-2,222! 242,222! 242,242! -2,242! z", fill: saffron}
  - {shape: "0,70 3,120 -1,170 2,226", cord: tawny, width: 3, at: [[6, 0], [14, 4], [224, 4], [233, 0]]}
  - {part: banyan, at: [120, 232], scale: [1.3, 1.16]}
  - {part: bird, at: [[150, 56], [70, 78]], scale: 0.5, fill: ochre}
  - {figure: uddalaka, at: [196, 200], scale: 1.05, flip: true, pose: sit, nod: -16, far: {to: [153, 130], hand: point, angle: -80}}
  - {part: split-fig, at: [108, 166], scale: 1.15}
  - {figure: shvetaketu, at: [42, 202], scale: 1.1, pose: kneel, lean: 16, nod: 8, eyes: wide, near: chin, far: {to: [102, 192], hand: cup, angle: 0}}
