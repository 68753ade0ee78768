like: pupil
hair: matted
mark: ash
skin: skin
cloth: ochre
necklace: rosary
halo: sky
