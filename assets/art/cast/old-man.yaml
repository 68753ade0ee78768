build: old
head: old-man
skin: tawny
cloth: pearl
trim: indigo
pattern: p-buti
top: shawl
top-color: sky
