description:
  en: A pale river winds down from the mountains and is lost in the dark sea. Angiras points out the place to old Shaunaka; a staff and bowl lie on the sand.
  hi: पहाड़ों से बलखाती उतरी उजली नदी गहरे सागर में खो जाती है। अंगिरा बूढ़े शौनक को वह जगह दिखा रहे हैं; रेत पर दंड और भिक्षापात्र पड़े हैं।
ground: saffron
layers:
  - {part: mountain, at: [204, 88], scale: [0.56, 0.44]}
  - {shape: "140,170! 146,116 166,86 204,76 242,80! 242,150! z", fill: leaf}
  - {shape: "-2,214! 60,212 110,196 146,160 200,144 242,140! 242,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {shape: "-2,214 60,212 110,196 146,160 200,144 242,140", pearls: pearl, width: 3}
  - {shape: "196,62! 176,80 194,100 172,120 162,142 144,162! 162,174 192,172 214,160 220,142! 202,132 218,104 190,80 z", fill: sky, stroke: none}
  - {shape: "138,170 160,182 194,180 220,166 228,144", stroke: sky, width: 5}
  - {shape: "131,180 158,193 198,190 228,172 238,144", stroke: sky, width: 3.4, dash: "14 7"}
  - {shape: "123,190 156,204 202,200 238,178", stroke: sky, width: 2.2, dash: "7 8"}
  - {shape: "184,80 205,101 180,124 170,146 160,164; 209,106 188,128 182,150 180,168; 195,134 197,148 205,160", stroke: pearl, width: 0.9}
  - {part: river-fish, at: [[218, 228], [116, 226]], scale: 0.9}
  - {part: sprig, at: [[166, 110], [226, 96], [222, 130]], scale: 0.8, fill: sage, color: red}
  - {figure: shaunaka, at: [26, 130], scale: 0.8, hair-color: pearl, beard-color: pearl, lean: 8, nod: 10, near: joined, far: joined}
  - {figure: angiras, at: [96, 118], scale: 0.86, lean: 5, nod: 8, near: heart, far: point-down}
  - {part: staff, at: [36, 205], scale: [0.7, 0.45], rotate: -93, fill: ochre}
  - {part: bowl, at: [64, 197], scale: 0.75, fill: pearl}
