description:
  en: Grey-haired Shaunaka steps ashore with an armful of firewood, leaving a broken boat that carries a fire altar. Angiras waits at the door of his hut.
  hi: बूढ़े शौनक समिधा लिए किनारे पर उतर रहे हैं; पीछे यज्ञवेदी वाली टूटी नाव डूब रही है। अंगिरा अपनी कुटिया के द्वार पर प्रतीक्षा में हैं।
ground: saffron
sky: monsoon
land: hills
layers:
  - {part: hut, at: [214, 170], scale: [1.7, 2.5]}
  - {shape: "192,170! 192,116 214,94! 236,116 236,170! z", fill: lac}
  - {shape: "-2,150! 60,146 130,152 200,168! 200,242! -2,242! z", fill: indigo, pattern: p-wave}
  - {shape: "242,166! 186,166 150,182 124,212 132,242! 242,242! z", fill: leaf}
  - {figure: angiras, at: [220, 164], scale: 0.72, flip: true, far: bless, near: heart}
  - {part: altar, at: [38, 186], scale: 1.7, rotate: 9}
  - {part: frail-boat, at: [56, 204], scale: [0.88, 1.25], rotate: 8, fill: ochre}
  - {shape: "-2,220! 20,216 44,222 70,218 100,222 122,218! 126,242! -2,242! z", fill: indigo, pattern: p-wave, stroke: none}
  - {shape: "-2,220 20,216 44,222 70,218 100,222 122,218", pearls: pearl}
  - {figure: shaunaka, at: [122, 128], scale: 0.95, pose: walk, rotate: 8, lean: -4, hair-color: pearl, beard-color: pearl, nod: 4, near: {to: [136, 132], hand: cup, angle: -15}, far: {to: [166, 124], hand: cup, angle: -30}, holds: {part: firewood, grip: [13, -3], scale: 1.2, rotate: -22}}
  - {part: sprig, at: [[160, 232], [190, 228]], fill: sage, color: red}
  - {part: river-fish, at: [70, 232], scale: 0.7}
