description:
  en: Dhanna holds out coins beside a half-dug well. Under gathering clouds a widow looks up at the hole in her roof.
  hi: आधे खुदे कुएँ के पास धन्ना सिक्के बढ़ा रहे हैं। घिरते बादलों के नीचे एक विधवा अपनी छत का छेद देख रही है।
ground: red
sky: monsoon
horizon: 60
layers:
  - {part: hut, at: [40, 150], scale: 1.6}
  - {shape: "34,84! 50,88! 46,96! 58,102! 40,106! 30,98! z", fill: ink}
  - {figure: old-woman, at: [98, 124], scale: 0.5, flip: true, cloth: pearl, hat-color: pearl, bangles: none, nod: -24, eyes: sad}
  - {shape: "20,212 60,196 104,212 60,228 z", fill: lac-dark, cord: tawny, width: 4}
  - {part: earth-clod, at: [[18, 230], [104, 232], [116, 218]], scale: 0.8}
  - {figure: merchant, at: [190, 150], flip: true, skin: tawny, eyes: smiling, near: rest, far: offer, holds: {part: coins, scale: 1.4}}
