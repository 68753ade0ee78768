like: queen
hat: veil
hat-color: red
cloth: ochre
pattern: p-buti
top-color: beetle
trim: red
scarf: none
