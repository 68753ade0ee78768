like: queen
hair: bun
hat: none
cloth: rose
pattern: p-buti
top-color: beetle
scarf: ochre
