like: pupil
hair: curls
cloth: ochre
trim: leaf
thread: false
