like: woman
cloth: rose
top-color: indigo
pattern: p-buti
trim: red
face: round
