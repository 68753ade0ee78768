like: king
beard: moustache
cloth: pearl
pattern: p-buti
trim: beetle
scarf: ochre
