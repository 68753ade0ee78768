description:
  en: A line of pilgrims waits before one small bowl of rice. Kamala calls over the wall and points to her full grain jar.
  hi: चावल के एक छोटे कटोरे के आगे तीर्थयात्रियों की क़तार लगी है। कमला दीवार के पार से पुकारकर अपना भरा कोठला दिखाती हैं।
ground: red
sky: noon
horizon: 56
layers:
  - {figure: renunciate, at: [[16, 116], [48, 116], [80, 116]], scale: 0.46, cloth: ochre, near: joined, far: joined}
  - {figure: old-man, at: [[20, 186], [64, 186]], scale: 0.6, eyes: sad, far: ask}
  - {part: rice-bowl, at: [108, 236], scale: 0.55, fill: leaf}
  - {part: grain-jar, at: [216, 172], scale: 0.8, fill: beetle}
  - {figure: woman, at: [166, 166], scale: 1.1, flip: true, pose: half, cloth: sky, eyes: smiling, mouth: laugh, near: point-back, far: bless}
  - {shape: "130,168! 242,168! 242,242! 130,242! z", fill: saffron, pattern: p-brick}
