description:
  en: A small bird among the fig leaves drops his fig, spreads his wings and looks up at a great golden bird in a ring of rays. Black and white feathers fly off him.
  hi: पीपल के पत्तों में बैठा छोटा पंछी फल छोड़कर पंख फैलाता है और ऊपर किरणों से घिरे बड़े सुनहरे पंछी को देखता है। उसके काले और सफ़ेद पर झड़कर उड़ रहे हैं।
ground: saffron
sky: dawn
land: hills
layers:
  - {part: ray-ring, at: [162, 94], scale: 1.45}
  - {shape: "162,42 199,57 214,94 199,131 162,146 125,131 110,94 125,57 z", fill: indigo}
  - {shape: "-2,132! 40,130 96,152 130,184 242,190! 242,242! -2,242! z", fill: leaf}
  - {shape: "242,242! 218,242! 220,224 196,216 120,216 50,222! 50,217! 120,209 200,206 222,210! 224,170 206,145 132,137! 132,132! 208,136 234,156 242,180! z", fill: tawny}
  - {part: fig-spray, at: [[14, 222], [86, 222], [116, 218], [146, 218], [178, 218]], rotate: 90}
  - {part: fig-spray, at: [[10, 140], [12, 196], [142, 206], [172, 204], [202, 204]], rotate: -80}
  - {part: bird, at: [166, 134], flip: true, scale: 1.3, fill: ochre, color: ochre}
  - {part: wing, at: [66, 178], rotate: -18, scale: 0.8, fill: pearl, color: red}
  - {part: bird, at: [78, 214], rotate: -14, scale: 1.3, fill: pearl}
  - {part: wing, at: [68, 188], rotate: -56, scale: 0.8, fill: pearl, color: red}
  - {part: rose-apple, at: [114, 178], fill: red, scale: 1.4}
  - {part: plume, at: [[14, 114], [62, 86]], rotate: -40, fill: ink, color: pearl}
  - {part: plume, at: [[48, 98], [82, 124]], rotate: -100}
