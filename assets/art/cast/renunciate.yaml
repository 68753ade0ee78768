head: renunciate
skin: tawny
lower: skirt
top: drape
cloth: saffron
trim: lac
necklace: rosary
face: snub
