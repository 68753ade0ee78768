like: woman
cloth: indigo
top-color: rose
trim: rose
necklace: amulet
face: round
