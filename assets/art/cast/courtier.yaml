head: turbaned
skin: skin
lower: skirt
top: coat
cloth: pearl
trim: red
pattern: p-buti
hat-color: beetle
