description:
  en: Jewelled Virochana bends over a great pan of water and admires his own face in it. Behind him Indra stops on the road and looks back, and Prajapati watches sadly.
  hi: गहनों से सजा विरोचन पानी की बड़ी परात पर झुककर अपना ही चेहरा निहार रहा है। पीछे इंद्र राह में रुककर मुड़ते हैं और प्रजापति उदास होकर देख रहे हैं।
ground: saffron
sky: day
land: grove
layers:
  - {figure: prajapati, at: [140, 102], scale: 0.68, flip: true, pose: half, eyes: sad, nod: 14, near: heart, far: chin}
  - {shape: "-2,78! 40,66 84,80 120,102 170,112 242,116! 242,242! -2,242! z", fill: leaf}
  - {shape: "242,154! 196,152 170,136 164,111! 176,113! 194,132 242,136! z", fill: ochre, pattern: p-dot}
  - {figure: indra, at: [206, 100], scale: 0.6, pose: walk, look: back, far: chin}
  - {shape: "-2,222! 242,222! 242,242! -2,242! z", fill: red, pattern: p-sprig}
  - {shape: "104,194! 118,224 148,233! 144,239! 196,239! 192,233! 222,224 236,194! z", fill: ochre, pattern: p-buti}
  - {shape: "104,190 126,162 170,154 214,162 236,190 214,217 170,225 126,217 z", fill: ochre}
  - {shape: "110,190 130,166 170,159 210,166 230,190 210,213 170,220 130,213 z", fill: sky}
  - {shape: "118,188 124,200 138,208; 128,186 132,195 140,200; 222,188 216,200 204,208; 212,186 208,195 200,200", stroke: pearl, width: 1}
  - group:
      - {figure: virochana, at: [172, 262], scale: 0.95, flip: true, pose: half, eyes: smiling, near: none, far: none, scarf: none}
    clip: "110,190 130,166 170,159 210,166 230,190 210,213 170,220 130,213 z"
  - {shape: "140,214 152,211 164,214 176,211 188,214 200,211; 176,200 186,197 196,200 206,197; 170,186 180,183 190,186 202,183; 146,171 156,168 166,171 178,168 190,171", stroke: pearl, width: 0.8}
  - {figure: virochana, at: [50, 190], scale: 1.1, pose: kneel, lean: 22, nod: 14, eyes: smiling, near: heart, far: {to: [112, 178], hand: rest}}
