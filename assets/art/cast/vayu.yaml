like: god
skin: sage
hat: plume
hat-color: sky
cloth: pearl
trim: indigo
scarf: pearl
halo: none
