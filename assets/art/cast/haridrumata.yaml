like: sage
skin: skin
beard: flowing
cloth: leaf
pattern: p-sprig
trim: ochre
face: man
