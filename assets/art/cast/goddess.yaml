like: queen
cloth: red
top-color: beetle
necklace: garland
halo: leaf
scarf: ochre
