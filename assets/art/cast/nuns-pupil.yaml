build: youth
head: renunciate
face: youth
skin: skin
lower: skirt
top: drape
cloth: pearl
trim: saffron
