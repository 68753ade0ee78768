description:
  en: A great white lotus opens on still water, before a ring of light.
  hi: शांत पानी पर, उजाले के घेरे के आगे, एक बड़ा सफ़ेद कमल खिला है।
ground: ochre
sky: dawn
layers:
  - {part: glory, at: [120, 122], scale: 1.08, fill: pearl, color: saffron}
  - {part: halo, at: [120, 122], scale: 2.2, fill: indigo}
  - {part: water, at: [0, 184], scale: [1, 1.4], fill: sky}
  - {shape: "120,164 118,190 120,214", cord: beetle, width: 5}
  - {part: lotus-petal, at: [120, 166], rotate: -84, scale: 2, fill: rose}
  - {part: lotus-petal, at: [120, 166], rotate: 84, scale: 2, fill: rose}
  - {part: lotus-petal, at: [120, 166], rotate: -56, scale: 2.2, fill: pearl}
  - {part: lotus-petal, at: [120, 166], rotate: 56, scale: 2.2, fill: pearl}
  - {part: lotus-petal, at: [120, 166], rotate: -28, scale: 2.4, fill: pearl}
  - {part: lotus-petal, at: [120, 166], rotate: 28, scale: 2.4, fill: pearl}
  - {part: lotus-petal, at: [120, 166], scale: 2.6, fill: pearl}
  - {part: pad, at: [[48, 198], [192, 198]], scale: 2}
