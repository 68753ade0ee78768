description:
  en: Blind King Dhritarashtra clings to the arm of his son Duryodhana, who holds up the dice. Behind the throne, blindfolded Gandhari pleads. The cross-shaped game cloth lies ready.
  hi: अंधे राजा धृतराष्ट्र अपने बेटे दुर्योधन की बाँह थामे हैं, जो पासे उठाए है। सिंहासन के पीछे आँखों पर पट्टी बाँधे गांधारी विनती कर रही हैं। सामने चौपड़ बिछी है।
ground: leaf
land: room
layers:
  - {shape: "0,178! 240,178! 240,240! 0,240! z", fill: ochre, pattern: p-buti}
  - {part: parasol, at: [96, 100], scale: [1.3, 0.78]}
  - {part: throne, at: [96, 186], scale: 0.8, color: red}
  - {figure: gandhari, at: [26, 136], scale: 0.8, lean: 4, near: joined, far: joined}
  - {figure: duryodhana, at: [188, 128], scale: 0.84, pose: walk, look: back, cloth: red, scarf: none, near: {to: [140, 126], hand: loose}, far: {to: [222, 108], hand: cup}}
  - {part: long-die, at: [[219, 94], [228, 93]], rotate: 94}
  - {figure: dhritarashtra, at: [98, 139], scale: 0.8, pose: throne, lean: 20, far: {to: [163, 110], hand: hold}, near: {to: [149, 121], hand: hold}}
  - {shape: "104,188! 136,188! 136,204! 200,204! 200,222! 136,222! 136,238! 104,238! 104,222! 40,222! 40,204! 104,204! z", fill: indigo}
  - {shape: "40,210 200,210; 40,216 200,216; 115,188 115,238; 125,188 125,238; 104,196 136,196; 104,230 136,230", stroke: pearl}
  - {shape: "0,204 0,222; 13,204 13,222; 26,204 26,222; 39,204 39,222", at: [[52, 0], [149, 0]], stroke: pearl}
  - {shape: "104,204! 136,204! 136,222! 104,222! z", fill: red, pattern: p-sprig}
  - {part: merlon, at: [[58, 214], [86, 219]], fill: pearl}
  - {part: merlon, at: [[156, 213], [182, 218]], fill: rose}
