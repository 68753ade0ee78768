like: old-sage
hair: fringe
beard: long
cloth: ochre
pattern: p-buti
top: drape
top-color: leaf
