head: man
hat: wrap
hair: short
skin: tawny
cloth: sky
trim: pearl
pattern: p-dot
hat-color: pearl
