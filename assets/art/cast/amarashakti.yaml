like: king
build: stout
face: plump
cloth: beetle
scarf: rose
