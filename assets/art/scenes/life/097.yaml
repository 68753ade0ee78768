description:
  en: At dawn a bell hangs from a bough, its last rings fading. Under it the old nun has closed her eyes, and her pupil, about to ask something, puts a finger to her own lips.
  hi: भोर में डाल से लटकी घंटी की आख़िरी गूँज मिट रही है। उसके नीचे बूढ़ी संन्यासिनी ने आँखें मूँद ली हैं, और कुछ पूछने को हुई शिष्या अपने ही होंठों पर उँगली रख लेती है।
ground: saffron
sky: dawn
land: grove
horizon: 92
layers:
  - {spine: "236,246,12 234,120,9 220,50,7 170,26,4.6 104,26,2.4", fill: tawny}
  - {part: blossom, at: [[226, 30], [184, 10], [144, 4], [238, 70]]}
  - {shape: "120,40 166,86 120,132 74,86 120,40", stroke: pearl, width: 1.4, dash: "7 4"}
  - {shape: "120,28 161,45 178,86 161,127 120,144 79,127 62,86 79,45 120,28", stroke: pearl, width: 1.6, dash: "0 6"}
  - {shape: "120,26 120,50", cord: red, width: 2.4}
  - {part: dawn-bell, at: [120, 56], scale: 1.1}
  - {part: river, at: [0, 228]}
  - {part: rug, at: [186, 216], scale: 0.75, fill: leaf, color: lac}
  - {figure: nun, at: [186, 192], scale: 0.86, flip: true, pose: meditate, mouth: smile}
  - {figure: nuns-pupil, at: [42, 262], scale: 2.1, pose: half, nod: -12, eyes: up, near: hang, far: lips}
