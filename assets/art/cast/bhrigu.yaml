like: student
hair: matted
hair-color: lac
cloth: beetle
pattern: p-dot
trim: ochre
bangles: beads
face: man
