// The players' tokens and the faces of a die.

import { PAINT, path, picture } from "./paint.js";

const { ink, pearl } = PAINT;

/** Twelve shapes, so that tokens differ in greyscale too. */
const TOKENS = [
  [PAINT.red, "M5 16a11 11 0 1 0 22 0 11 11 0 1 0-22 0"],
  [PAINT.indigo, "M16 4 28 16 16 28 4 16Z"],
  [PAINT.beetle, "M16 4 28 26H4Z"],
  [PAINT.saffron, "M6 6H26V26H6Z"],
  [PAINT.lac, "M16 4 20 11.5 28 13 22.5 19 23.5 27.5 16 23.5 8.5 27.5 9.5 19 4 13 12 11.5Z"],
  [PAINT.sky, "M10 5.5H22L28 16 22 26.5H10L4 16Z"],
  [PAINT.rose, "M16 28C-5 14 8-2 16 9 24-2 37 14 16 28Z"],
  [PAINT.leaf, "M11.5 4H20.5V11.5H28V20.5H20.5V28H11.5V20.5H4V11.5H11.5Z"],
  [PAINT.ochre, "M16 3.5C20 9 25 13 25 19A9 9 0 0 1 7 19C7 13 12 9 16 3.5Z"],
  [PAINT.slate, "M4 6H28L16 28Z"],
  [PAINT.sage, "M4 25V19A12 12 0 0 1 28 19V25Z"],
  [PAINT.tawny, "M5 5H27L21 16 27 27H5L11 16Z"],
];
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const TOKEN_SHAPES = TOKENS.length;

/** @param {number} player past twelve, the shapes come round again in other colours */
export function drawToken(player) {
  const [, shape] = TOKENS[player % TOKEN_SHAPES];
  const [colour] = TOKENS[(player + 5 * Math.floor(player / TOKEN_SHAPES)) % TOKEN_SHAPES];
  const rings = path(shape, ink, ink, 7) + path(shape, pearl, pearl, 4.6);
  const boss = `<circle cx="16" cy="16.5" r="2.2" fill="${pearl}"/>`;
  return picture(32, 32, rings + path(shape, colour, ink, 0.6) + boss);
}

/** @param {number} pips shown as spots from 1 to 6, and otherwise as a numeral */
export function drawDie(pips) {
  const spots = (PIPS[pips - 1] ?? []).map((at) =>
    `<circle cx="${9 + 7 * (at % 3)}" cy="${9 + 7 * Math.floor(at / 3)}" ` +
    `r="${pips === 1 ? 4 : 2.6}" fill="${pips === 1 ? PAINT.red : ink}"/>`
  );
  const face = `<rect x="1" y="1" width="30" height="30" rx="6" fill="${pearl}" stroke="${ink}"/>`;
  const numeral = `<text x="16" y="22.5" font-size="19" text-anchor="middle" fill="${ink}">`;
  return picture(32, 32, face + (spots.join("") || `${numeral}${pips}</text>`));
}
