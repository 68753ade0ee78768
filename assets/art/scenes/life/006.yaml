description:
  en: Four friends talk in the shade of the trees beside a lotus lake. A spotted deer lies facing a tortoise with a mouse on his shell, and a crow leans down from a branch.
  hi: कमलों वाली झील के किनारे पेड़ों की छाँव में चार दोस्त बतिया रहे हैं। चितकबरा हिरन बैठा है, सामने कछुए की पीठ पर चूहा खड़ा है और कौआ डाल से झुककर सुन रहा है।
ground: ochre
sky: day
land: grove
layers:
  - {part: tree-willow, at: [60, 190], scale: [1.25, 1.1]}
  - {shape: "216,208! 226,180 226,120! 196,115 166,110! 166,107! 200,109 226,110! 222,84 196,58 150,42! 154,37! 200,50 224,66! 224,40! 242,40! 242,208! z", fill: tawny}
  - {part: foliage, at: [[136, 26], [228, 36], [180, 22]]}
  - {part: water, at: [0, 203]}
  - {part: deer-lying, at: [72, 204], scale: 1.22}
  - {part: crow, at: [192, 109], flip: true, rotate: -8, scale: 0.88}
  - {part: tortoise-walking, at: [196, 206], flip: true, scale: 1.05}
  - {part: mouse-upright, at: [198, 165], flip: true, scale: 0.88, fill: pearl}
  - {part: pad, at: [[20, 228], [88, 230], [152, 226], [222, 230]]}
  - {part: lotus, at: [[54, 230], [120, 228], [186, 232]], scale: 1.2}
