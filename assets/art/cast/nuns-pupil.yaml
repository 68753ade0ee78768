like: girl
top: sari
cloth: pearl
trim: saffron
earring: none
bangles: none
