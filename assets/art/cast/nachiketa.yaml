build: child
head: boy
skin: skin
cloth: pearl
trim: red
pattern: p-buti
thread: true
bangles: beads
