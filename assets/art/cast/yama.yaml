like: king
skin: sky
cloth: ochre
pattern: p-buti
trim: red
scarf: leaf
halo: leaf
face: square
