build: child
head: boy
skin: skin
cloth: ochre
trim: red
pattern: p-buti
necklace: amulet
