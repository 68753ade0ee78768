description:
  en: A pale river winds down from the mountains and is lost in the wide, dark sea. Two very small old men, Angiras and Shaunaka, stand where it ends; a staff and bowl lie on the sand.
  hi: एक उजली नदी पहाड़ों से बल खाती हुई उतरती है और विशाल, गहरे सागर में खो जाती है। जहाँ वह मिटती है, वहाँ दो छोटे-से बूढ़े, अंगिरा और शौनक, खड़े हैं; रेत पर एक लाठी और कटोरा पड़े हैं।
ground: saffron
sky: dusk
land: crags
horizon: 64
layers:
  - {part: mountain, at: [176, 76], scale: 0.45}
  - {shape: "-2,150! 60,146 140,150 242,140! 242,200! -2,200! z", fill: skin, stroke: none}
  - {part: river, at: [0, 178]}
  - {shape: "172,72! 178,72! 168,84 202,102 176,128 176,156 196,186! 112,186! 140,156 144,122 180,102 158,86 z", fill: sky-light, stroke: none}
  - {shape: "166,84 190,102 160,126 156,160 150,188; 166,140 168,166 176,188; 148,160 130,188", stroke: pearl, width: 1}
  - {shape: "108,190 154,196 200,190", stroke: sky-light, width: 6, dash: "12 7"}
  - {shape: "94,200 154,209 214,200", stroke: sky, width: 3.4, dash: "7 9"}
  - {shape: "76,212 154,223 232,212", stroke: sky-dark, width: 2, dash: "3 10"}
  - {part: tree-palm, at: [[16, 150], [216, 144]], scale: 0.56}
  - {part: river-fish, at: [[40, 222], [206, 232]], scale: 0.6}
  - {figure: shaunaka, at: [60, 126], scale: 0.5, hair-color: pearl, beard-color: pearl, lean: 20, nod: 8, near: heart, far: chin}
  - {figure: angiras, at: [100, 128], scale: 0.52, lean: 8, nod: 10, far: point-down}
  - {shape: "8,170 52,166", cord: tawny}
  - {part: bowl, at: [26, 164], scale: 0.4, fill: lac}
