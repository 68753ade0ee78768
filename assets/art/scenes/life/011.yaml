description:
  en: On a rock under the full moon the blue jackal throws back his head and howls, and his crown tumbles off. The lion and the tiger glare up at him.
  hi: पूरे चाँद के नीचे चट्टान पर बैठा नीला सियार सिर उठाकर हुआँ-हुआँ करता है और उसका मुकुट गिर पड़ता है। शेर और बाघ उसे घूर रहे हैं।
ground: ochre
sky: night
land: grove
horizon: 140
layers:
  - {shape: "150,18 192,60 150,102 108,60 z", fill: pearl}
  - {shape: "62,242! 68,220! 80,214! 78,198! 88,194! 86,182! 158,182! 156,194! 168,200! 166,214! 178,222! 182,242! z", fill: rose}
  - {shape: "88,194! 116,196! 124,203! 156,194; 80,214! 104,212! 112,220! 146,216! 166,214; 104,212 106,196; 138,200 142,216; 68,232! 124,232! 132,226! 178,230; 124,232 126,242; 96,213 92,232", stroke: lac}
  - {part: sprig, at: [[92, 240], [154, 240]]}
  - {part: jackal-sitting, at: [120, 183], fill: sky, color: indigo, scale: 1.05}
  - group:
      - {shape: "8,4! 30,4! 27,17! 8,12! z", fill: red}
      - {part: jackal-jaw, at: [8, 7], rotate: 26}
      - {part: jackal-face, fill: sky}
      - {part: beast-eye-shut, at: [8, -3], rotate: 14, fill: sky}
    at: [132, 86]
    rotate: -48
    scale: 1.15
  - {part: hat-crown, at: [96, 124], rotate: -38, fill: red, color: ochre}
  - {part: tiger, at: [-6, 278], rotate: -14}
  - {part: lion-walking, at: [250, 276], flip: true, rotate: 16}
