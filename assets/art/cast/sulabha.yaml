like: gargi
hair: loose
skin: tawny
cloth: saffron
top-color: lac
trim: lac
pattern: p-dot
face: round
