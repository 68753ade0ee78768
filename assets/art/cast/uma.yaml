like: goddess
cloth: ochre
pattern: p-buti
top-color: red
trim: red
scarf: pearl
