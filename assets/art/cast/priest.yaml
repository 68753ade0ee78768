build: stout
head: priest
skin: skin
cloth: ochre
trim: red
pattern: p-stripe
thread: true
necklace: rosary
