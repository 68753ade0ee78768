like: yayati
build: old
face: old
hair-color: pearl
beard: short
