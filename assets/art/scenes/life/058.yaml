description:
  en: Vayu trudges back with his head bowed and his banner hanging limp, to where Agni sits glumly on a cloud. Behind him the blade of grass has not stirred before the shining Yaksha.
  hi: वायु सिर झुकाए, लटकी ध्वजा लिए लौट रहे हैं; अग्नि बादल पर उदास बैठे हैं। पीछे तेजस्वी यक्ष के सामने तिनका हिला तक नहीं है।
ground: red
sky: day
horizon: 196
layers:
  - {part: aureole, at: [212, 112], scale: [0.55, 0.62], fill: indigo, color: ochre}
  - {figure: yaksha, at: [214, 122], scale: 0.54, flip: true, far: point-down, near: heart}
  - {shape: "120,242! 160,214 180,176 210,168 242,172! 242,242! z", fill: ochre}
  - {part: grass-blade, at: [184, 226], scale: 0.9, rotate: 42}
  - {part: cloud, at: [38, 228], scale: 0.95, fill: pearl, color: sky}
  - {figure: agni, at: [42, 186], scale: 0.85, pose: sit, nod: 18, eyes: downcast, near: lap, far: chin, scarf: none}
  - figure: vayu
    at: [128, 148]
    scale: 1.03
    flip: true
    pose: walk
    lean: 11
    nod: 20
    eyes: sad
    scarf: none
    far: hang
    near: {to: [146, 134], hand: hold}
    holds: {part: limp-banner, hand: near, flip: true, rotate: -2}
