like: renunciate
build: old
face: old
skin: skin
cloth: ochre
beard: short
beard-color: pearl
