like: old-sage
beard: long
cloth: pearl
trim: red
pattern: p-buti
