head: king
skin: skin
cloth: red
trim: ochre
pattern: p-sprig
necklace: jewels
bangles: gold
scarf: beetle
