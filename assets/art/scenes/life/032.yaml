description:
  en: Uddalaka crouches at the dark hearth and blows through a pipe on one tiny ember. Behind him the thin, hungry Shvetaketu falls on a heaped bowl of rice.
  hi: उद्दालक अँधेरे चूल्हे के आगे उकड़ूँ बैठे फुँकनी से एक नन्हा अंगारा फूँक रहे हैं। उनके पीछे दुबला, भूखा श्वेतकेतु चावल के भरे कटोरे पर टूट पड़ा है।
ground: sage
land: room
layers:
  - {shape: "-2,166! 242,166! 242,242! -2,242! z", fill: tawny-light}
  - {shape: "168,236! 170,164! 238,164! 240,236! z", fill: pearl}
  - {shape: "180,236! 182,194 204,176 226,194 228,236! z", fill: ink}
  - {part: pot, at: [204, 166], scale: 2.2}
  - {part: star, at: [202, 222], scale: 2, fill: ochre}
  - {part: flame, at: [202, 227], scale: 0.4}
  - {part: rug, at: [58, 168], scale: 0.95}
  - {figure: shvetaketu, at: [34, 140], scale: [0.8, 0.88], pose: sit, face: old, lean: 14, nod: 8, eyes: wide, near: sip, far: {to: [82, 134], hand: clasp}}
  - {part: rice-bowl, at: [94, 170], scale: 0.85, fill: beetle}
  - {figure: uddalaka, at: [96, 204], scale: 0.95, feet: [[92, 238], [116, 238]], lean: 52, nod: -12, eyes: closed, mouth: gasp, near: {to: [146, 232], hand: spread, angle: 10}, far: {to: [174, 202], hand: hold}}
  - {shape: "158,180 192,216", cord: ochre, width: 3}
