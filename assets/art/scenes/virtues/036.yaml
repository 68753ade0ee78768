description:
  en: A girl holds up a lamp and crosses a narrow log over a river, out of the dark towards a hut.
  hi: एक लड़की दीया उठाए, अँधेरे से निकलकर, नदी पर पड़े पतले लट्ठे से झोपड़ी की ओर जा रही है।
ground: sage
sky: day
horizon: 24
layers:
  - {shape: "-2,20! 112,20! 152,90 132,200! -2,200! z", fill: indigo}
  - {part: star, at: [[24, 84], [40, 124], [18, 152]]}
  - {part: water, at: [0, 184], scale: [1, 1.5]}
  - {shape: "-2,180! 26,184 40,242! -2,242! z; 242,176! 194,182 180,242! 242,242! z", fill: leaf, pattern: p-sprig}
  - {part: tree-cypress, at: [222, 176], scale: 1.1}
  - {part: hut, at: [202, 182], scale: 1.3}
  - {shape: "10,188 184,185", cord: tawny, width: 8}
  - {figure: girl, at: [88, 126], scale: 1.28, pose: walk, near: wide, far: offer, holds: {part: lamp, scale: 1.8}}
