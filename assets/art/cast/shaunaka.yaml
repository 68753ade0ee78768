like: merchant
hat-color: rose
top-color: indigo
trim: ochre
