like: prince
cloth: rose
pattern: p-buti
trim: beetle
hat-color: ochre
