description:
  en: In a garden, old King Yayati grasps the wrist of his young son Puru, and the boy's hair turns white. A tall wine flask and a cup stand waiting between them.
  hi: बगीचे में बूढ़े राजा ययाति अपने जवान बेटे पूरु की कलाई थामते हैं और बेटे के बाल सफ़ेद हो जाते हैं। दोनों के बीच मदिरा की ऊँची सुराही और प्याला रखे हैं।
ground: red
layers:
  - {shape: "-4,150! 70,148 122,122 174,148 244,150! 244,244! -4,244! z", fill: leaf, pearls: rose, width: 4}
  - {part: tree-cypress, at: [[8, 160], [232, 160]], scale: 1.1}
  - {spine: "122,126,4! 120,104,3 122,70,2", fill: tawny}
  - {part: crown, at: [[102, 58], [142, 58], [122, 46]], scale: 0.85, fill: sage, color: ink}
  - {part: flower, at: [[102, 58], [142, 58], [122, 46]], scale: 1.3, fill: rose, color: red}
  - {shape: "86,100 104,92 124,98 144,90 164,98; 88,110 106,102 124,108 144,100 162,108", stroke: pearl, width: 2.6, dash: 0 4.5}
  - {figure: puru, at: [194, 206], scale: 1.4, flip: true, hair-color: pearl, nod: 8, eyes: downcast, far: {to: [114, 156], hand: open, angle: 0}, near: heart}
  - {figure: old-yayati, at: [44, 206], scale: 1.4, lean: 8, far: {to: [126, 158], hand: hold, angle: 0}, near: hip}
  - {shape: "0,228! 240,228! 240,240! 0,240! z", fill: pearl, pattern: p-buti}
  - {shape: "124,232! 129,226! 116,217 118,204 131,197! 132,184! 127,178! 143,178! 138,184! 139,197! 152,204 154,217 141,226! 146,232! z", fill: sky, pattern: p-sprig}
  - {shape: "130,197 140,197; 116,211 135,214 154,211", pearls: pearl}
  - {part: bowl, at: [94, 232], scale: [0.9, 1.3], color: red}
