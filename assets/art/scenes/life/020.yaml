description:
  en: Brahmadatta sleeps under a tree by the road. A black snake has slid out of the trunk to rob his bundle, and the big red crab from it has the snake by the neck.
  hi: ब्रह्मदत्त रास्ते के किनारे पेड़ के नीचे सो रहा है। एक काला साँप तने से निकलकर उसकी पोटली तक आया है, और पोटली से निकले बड़े लाल केकड़े ने उसकी गर्दन पकड़ ली है।
ground: ochre
sky: noon
land: village
horizon: 56
layers:
  - {spine: "70,56,1 40,74,4 70,92,7 -10,112,10", fill: pearl}
  - {part: tree-neem, at: [206, 172], scale: [1.5, 1.2]}
  - {shape: "209,128 214,138 209,150 204,138 z", fill: ink}
  - {figure: student, at: [112, 134], scale: 0.86, pose: sleep, hair: tuft, top: shawl, top-color: red, cloth: beetle, mouth: speak, near: rest}
  - {part: bundle, at: [40, 198], scale: 1.5, fill: indigo, rotate: 20}
  - {part: crab, at: [96, 234], scale: 1.45}
  - {spine: "209,140,4 226,166,5.4 196,186,6 212,214,6 176,222,6 160,192,5.4 140,180,4.6 116,178,4.6", fill: slate, pattern: p-dot}
  - {part: snake-head, at: [120, 178], flip: true, rotate: 20, scale: 1.3, fill: slate}
