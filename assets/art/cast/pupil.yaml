build: child
head: pupil
skin: tawny
cloth: pearl
trim: red
pattern: p-buti
thread: true
