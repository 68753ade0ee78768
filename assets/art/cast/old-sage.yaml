build: old
head: white-sage
skin: tawny
cloth: saffron
trim: lac
pattern: p-dot
thread: true
bangles: beads
