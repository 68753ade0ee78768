like: king
hat: plume
hat-color: indigo
lower: skirt
top: coat
cloth: lac
scarf: ochre
face: square
