like: old-sage
skin: skin
cloth: beetle
trim: ochre
necklace: rosary
