like: student
hair: long
cloth: pearl
pattern: p-stripe
trim: beetle
earring: pearls
