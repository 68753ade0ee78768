description:
  en: Steep steps climb to a tiny shrine. Tenzin, coming down, offers his arm, and lower down a stranger has sat down in a sulk.
  hi: खड़ी सीढ़ियाँ एक छोटे-से मंदिर तक जाती हैं। उतरता हुआ तेनज़िन बाँह बढ़ाता है, और नीचे एक अजनबी मुँह फुलाए बैठ गया है।
ground: leaf
sky: day
land: crags
horizon: 60
layers:
  - {part: domed-house, at: [222, 92], scale: 0.9}
  - {shape: "-2,242! -2,228! 70,228! 70,212! 100,212! 100,196! 170,196! 170,170! 184,170! 184,144! 196,144! 196,118! 206,118! 206,92! 242,92! 242,242! z", fill: rose, pattern: p-brick}
  - {figure: man, at: [142, 128], scale: 0.8, flip: true, face: round, beard: none, hat: wrap, lower: skirt, top: coat, cloth: lac, trim: ochre, lean: 14, nod: 10, eyes: smiling, far: offer}
  - {figure: merchant, at: [36, 206], scale: 0.62, flip: true, pose: sit, eyes: stern, far: chin}
