description:
  en: Before dawn Kittu lifts his fist to bang on your door, looking back at the big buffalo behind him.
  hi: पौ फटने से पहले किट्टू आपका दरवाज़ा पीटने को मुट्ठी उठाए है और मुड़कर अपने पीछे खड़ी बड़ी भैंस को देख रहा है।
ground: leaf
sky: night
horizon: 76
layers:
  - {part: gate, at: [206, 232], scale: 1.05, fill: red}
  - {shape: "206,84 206,232", width: 1.2}
  - {part: buffalo, at: [36, 222], scale: 0.9, fill: slate-light}
  - {figure: child, at: [152, 184], scale: 1.1, skin: tawny, cloth: ochre, look: back, eyes: sad, mouth: none, far: {to: [192, 142], hand: hold}}
