description:
  en: A jackal, dripping blue, sits up in a great vat of indigo with a crown on his head and a parasol over him. The lion bows low and the tiger stares.
  hi: नील के बड़े कुंड में नीला रंग टपकाता सियार मुकुट पहने छत्र के नीचे तना बैठा है। शेर उसके आगे झुका है और बाघ ताक रहा है।
ground: ochre
sky: dusk
land: village
layers:
  - {part: crag, at: [[20, 200], [60, 206]], scale: [1.8, 1.2], fill: beetle, color: beetle-dark}
  - {part: tree-neem, at: [24, 160], scale: 0.9}
  - {part: tiger, at: [22, 168], scale: 0.9}
  - {part: parasol, at: [168, 114], scale: [1.25, 1], fill: red, color: beetle}
  - {shape: "120,170 172,154 224,170 172,182 z", fill: indigo}
  - {shape: "118,170 140,158 172,154 204,158 226,170", cord: pearl, width: 3}
  - {part: jackal-sitting, at: [174, 190], flip: true, fill: sky, color: indigo}
  - {part: jackal-head, at: [160, 102], flip: true, fill: sky, rotate: 8, scale: 1.1}
  - {part: hat-crown, at: [157, 115], flip: true, scale: 0.8, fill: red, color: ochre}
  - {shape: "122,170! 172,180 222,170! 230,196 220,224 204,238! 140,238! 124,224 114,196 z", fill: indigo}
  - {shape: "118,212 172,222 226,212", pearls: ochre, width: 3.4}
  - {shape: "122,172! 172,178 222,172! 218,190 212,186 206,204 199,189 190,192 184,210 177,193 166,193 160,202 153,190 144,190 138,206 132,186 124,188 z", fill: sky}
  - {shape: "118,170 140,177 172,180 204,177 226,170", cord: pearl, width: 4}
  - {shape: "128,120! 131,128 128,131 125,128 z; 136,138! 139,146 136,149 133,146 z; 196,112! 199,120 196,123 193,120 z", fill: indigo}
  - {part: cat-crouching, at: [34, 236], scale: 0.88}
  - {part: lion-head, at: [82, 202], scale: 0.78, rotate: 30}
