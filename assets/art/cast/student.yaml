build: youth
head: youth
skin: skin
cloth: pearl
trim: red
pattern: p-buti
thread: true
