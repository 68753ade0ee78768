build: child
head: child
skin: skin
cloth: red
trim: ochre
pattern: p-dot
necklace: amulet
