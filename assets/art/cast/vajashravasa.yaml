like: priest
beard: moustache
cloth: saffron
pattern: p-dot
