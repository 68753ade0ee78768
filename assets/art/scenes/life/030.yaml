description:
  en: Uddalaka holds up a lump of clay and points to a row of clay pots. His son Shvetaketu stands in the doorway with his nose in the air.
  hi: उद्दालक मिट्टी का लोंदा उठाए घड़ों की क़तार की ओर इशारा करते हैं। उनका बेटा श्वेतकेतु द्वार पर नाक ऊँची किए अकड़कर खड़ा है।
ground: sage
sky: day
land: village
layers:
  - {part: gate, at: [194, 240], scale: [1.25, 1.3], fill: sky}
  - {figure: shvetaketu, at: [186, 182], scale: 1.3, flip: true, pose: half, lean: -6, nod: -24, eyes: downcast, mouth: frown, near: hip, far: rest}
  - {shape: "-10,0 -19,-9 -18,-22 -9,-27 -2,-33 11,-30 16,-22 20,-12 12,-1 z", fill: saffron, at: [108, 135]}
  - {shape: "0,0 -3,3 -2,8 2,9", stroke: lac, width: 0.8, at: [[99, 114], [107, 108], [116, 111], [112, 122]]}
  - {figure: uddalaka, at: [38, 188], scale: 1.3, pose: half, nod: -6, mouth: speak, near: {to: [76, 172], hand: point, angle: 20}, far: {to: [108, 136], hand: cup, angle: 0}}
  - {shape: "-2,200! 242,200! 242,242! -2,242! z", fill: indigo}
  - {part: clay-jar, at: [[24, 240], [120, 240], [216, 240]], scale: 1.35}
  - {part: clay-jar, at: [[72, 240], [168, 240]], scale: 1.35, fill: red}
  - {part: clay-jar, at: [120, 196], scale: 1.15}
