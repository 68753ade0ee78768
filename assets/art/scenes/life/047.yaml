description:
  en: Old King Yayati, bent over his stick, clutches the hand of his black-haired son Puru, who kneels and offers it. Behind them the four elder sons walk off with their noses in the air.
  hi: लाठी पर झुके बूढ़े राजा ययाति काले बालों वाले अपने बेटे पुरु का हाथ जकड़ लेते हैं, जो घुटनों पर बैठकर उसे बढ़ा रहा है। पीछे चारों बड़े बेटे मुँह फेरकर जा रहे हैं।
ground: red
sky: day
land: grove
horizon: 56
layers:
  - {figure: prince, at: [[146, 102], [196, 102]], scale: 0.42, pose: walk, nod: -20, eyes: closed, cloth: pearl, far: hip}
  - {figure: prince, at: [[171, 106], [221, 106]], scale: 0.42, pose: walk, nod: -20, eyes: closed, cloth: indigo, hat-color: sky, far: hip}
  - {part: rug, at: [128, 232], scale: [1.8, 0.9], fill: leaf, color: ochre}
  - {figure: puru, at: [186, 204], scale: 0.94, flip: true, pose: kneel, cloth: sky, lean: 4, nod: -14, eyes: up, near: heart, far: {to: [134, 160], hand: open}}
  - {figure: old-yayati, at: [44, 158], scale: 1.08, feet: [[28, 232], [62, 232]], lean: 26, nod: -12, beard: flowing, eyes: afraid, mouth: speak, scarf: none, near: {to: [84, 164], hand: hold}, far: {to: [132, 154], hand: clasp}, holds: {part: staff, hand: near, scale: 0.66, grip: [0, 6], rotate: -6}}
