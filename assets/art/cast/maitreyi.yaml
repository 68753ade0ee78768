like: lady
cloth: sky
top-color: beetle
hat-color: ochre
