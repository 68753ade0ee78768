like: student
skin: tawny
hair-color: ink
cloth: sky
pattern: p-dot
trim: saffron
face: snub
