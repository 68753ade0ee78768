like: krishna
hat: tall
halo: red
scarf: beetle
