description:
  en: A great white swan sips the milk from a bowl. The minister Sumati points it out to the king, beside a tower of manuscripts that reaches the sky.
  hi: एक बड़ा सफ़ेद हंस कटोरे से दूध पी रहा है। आकाश छूते पोथियों के ढेर के पास मंत्री सुमति राजा को वही हंस दिखा रहे हैं।
ground: ochre
land: room
layers:
  - {figure: courtier, at: [108, 142], pose: half, lean: 4, nod: 6, far: {to: [154, 120], hand: point, angle: 50}, near: heart, cloth: red, top-color: red, hat-color: pearl}
  - {figure: amarashakti, at: [208, 142], scale: 0.98, flip: true, pose: half, nod: 20, far: lips, near: rest}
  - {shape: "-2,140! 242,140! 242,242! -2,242! z", fill: indigo}
  - {shape: "-2,138! 242,138! 242,145! -2,145! z", fill: red, pattern: p-dot}
  - {part: manuscript-stack, at: [[27, 238], [29, 182], [26, 126], [30, 70]], scale: [0.9, 1]}
  - {part: bowl, at: [200, 238], scale: 2}
  - {part: swan-sipping, at: [126, 238], scale: [1.05, 0.9]}
