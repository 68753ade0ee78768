like: sage
hair-color: lac
beard-color: pearl
cloth: pearl
