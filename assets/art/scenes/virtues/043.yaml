description:
  en: The farmer dozes against a bolster under the noon sun while his thin cow waits by an empty bowl.
  hi: दोपहर की धूप में किसान तकिए से टिका ऊँघ रहा है और उसकी दुबली गाय ख़ाली तसले के पास खड़ी है।
ground: red
sky: noon
land: village
horizon: 100
layers:
  - {part: sun, at: [186, 56], scale: 0.85}
  - {shape: "-2,150! 242,150! 242,242! -2,242! z", fill: ochre, pattern: p-dot}
  - {part: cow-bony, at: [72, 166], scale: 1.1}
  - {part: bowl, at: [44, 204], scale: 1.5, fill: sky}
  - {part: bolster, at: [222, 178], scale: 1.5, fill: beetle}
  - {figure: farmer, at: [176, 180], scale: 0.95, flip: true, pose: sit, lean: -24, nod: 22, eyes: closed, near: rest}
  - {part: clay-jar, at: [112, 196], rotate: -80, scale: 0.9}
