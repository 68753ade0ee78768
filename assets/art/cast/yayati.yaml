like: king
cloth: indigo
scarf: rose
hat-color: indigo
face: hawk
