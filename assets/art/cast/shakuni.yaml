like: courtier
build: old
beard: short
cloth: slate
pattern: p-dot
trim: ochre
hat-color: sage
