like: goddess
top: sari
cloth: pearl
pattern: p-buti
top-color: ochre
necklace: pearls
scarf: none
halo: sky
