like: student
hair: matted
cloth: sage
trim: leaf
