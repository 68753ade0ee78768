like: courtier
build: old
face: old
beard: short
cloth: slate
pattern: p-dot
trim: ochre
hat-color: sage
