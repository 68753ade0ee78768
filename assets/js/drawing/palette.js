// Written by "python -m moksha_build.emit.palette" from assets/art/palette.yaml. Do not edit.

export const PALETTE = {
  "ink": "#1d1411",
  "pearl": "#faf2dc",
  "ochre": "#eeb01e",
  "saffron": "#df6c22",
  "red": "#bf2a18",
  "lac": "#691b17",
  "rose": "#e39a94",
  "sage": "#a1ad68",
  "leaf": "#2f572c",
  "beetle": "#06885f",
  "indigo": "#1d2b5e",
  "sky": "#6f9bc4",
  "skin": "#f0c08a",
  "tawny": "#bd7c42",
  "slate": "#403e4a",
};
