description:
  en: At dusk Lata reads your poem with one eyebrow raised. Shy Madhu hangs back under a tree, clutching another.
  hi: साँझ को लता भौंह चढ़ाए आपकी कविता पढ़ रही है। संकोची मधु अपनी कविता थामे पेड़ के नीचे है।
ground: sage
sky: dusk
land: wall
horizon: 66
layers:
  - {figure: student, at: [62, 178], scale: 0.7, skin: tawny, mark: none, thread: false, cloth: sky, eyes: downcast, nod: 14, lean: 10, far: offer, holds: {part: manuscript, scale: 0.6}}
  - {part: tree-blossom, at: [28, 236], scale: [1.3, 1.55]}
  - {figure: lady, at: [186, 192], scale: 1.2, flip: true, pose: sit, hat: none, hair: braid, eyes: sly, mouth: frown, near: warn, far: offer, holds: {part: manuscript, scale: 0.7}}
