like: prince
cloth: ochre
pattern: p-buti
trim: red
hat-color: beetle
necklace: garland
scarf: rose
