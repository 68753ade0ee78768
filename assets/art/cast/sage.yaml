head: dark-sage
skin: tawny
cloth: ochre
trim: red
pattern: p-buti
thread: true
necklace: rosary
bangles: beads
