like: goddess
hat: crown
scarf: rose
halo: rose
