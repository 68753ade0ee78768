head: turbaned
skin: tawny
cloth: pearl
trim: red
pattern: p-buti
hat-color: red
necklace: amulet
