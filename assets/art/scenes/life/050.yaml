description:
  en: Madhava kneels and weeps over the mongoose, who lies still. His baby sleeps unharmed in a hanging cradle, with a dead cobra beneath it.
  hi: माधव घुटनों के बल बैठा निश्चल पड़े नेवले पर रो रहा है। उसका शिशु झूलते पालने में सकुशल सोया है और नीचे एक मरा हुआ नाग पड़ा है।
ground: red
land: room
layers:
  - {part: pavilion, at: [186, 206], fill: indigo, scale: 0.95}
  - {shape: "-2,180! 242,180! 242,242! -2,242! z", fill: ochre}
  - {shape: "-2,180 242,180", pearls: pearl}
  - {part: cradle, at: [186, 148], scale: 1.05}
  - {spine: "238,202,0 226,194,2.6 212,204,3.6 198,194,4 184,198,4 176,196,4", fill: slate, pattern: p-dot}
  - {shape: "182,193! 172,186 160,187 154,192 144,193 141,197 146,201 154,201 160,207 172,207 182,201! z", fill: slate}
  - {shape: "168,191 171,193 168,195 165,193 z; 168,199 171,201 168,203 165,201 z", fill: pearl}
  - {shape: "165,193 159,197 165,201; 146,195 149,196 152,195", stroke: pearl}
  - {shape: "141,197 135,198! 132,195; 135,198 132,201", stroke: red}
  - {figure: madhava, at: [54, 166], scale: 1.2, pose: kneel, lean: 16, nod: 18, eyes: weeping, near: heart, far: {to: [118, 200], hand: rest}}
  - {part: mongoose-still, at: [122, 226], flip: true, scale: 1.05}
