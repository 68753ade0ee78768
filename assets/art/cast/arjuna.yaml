like: king
hat: tall
beard: moustache
skin: tawny
cloth: beetle
scarf: red
face: square
