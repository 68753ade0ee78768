like: lady
eyes: blindfold
cloth: lac
top-color: ochre
hat-color: sky
