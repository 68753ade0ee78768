// The colours and the small pieces of SVG that every drawing shares.
// Drawings are strings made only of numbers and these colours, never of anyone's text.

/** @typedef {[number, number]} Point */

/** The painters' palette, repeated here so that a board can be drawn with no art at all. */
export const PAINT = {
  ink: "#1d1411",
  pearl: "#faf2dc",
  ochre: "#eeb01e",
  saffron: "#df6c22",
  red: "#bf2a18",
  lac: "#691b17",
  rose: "#e39a94",
  sage: "#a1ad68",
  leaf: "#2f572c",
  beetle: "#06885f",
  indigo: "#1d2b5e",
  sky: "#6f9bc4",
  tawny: "#bd7c42",
  slate: "#403e4a",
};

/** @param {string} name */
export function paintNamed(name) {
  return PAINT[/** @type {keyof PAINT} */ (name)] ?? PAINT.ink;
}

/**
 * @param {string} ground
 * @returns {string} the colour in which a number can be read on it
 */
export function inkOn(ground) {
  const { red, lac, leaf, indigo, ink, pearl } = PAINT;
  return [red, lac, leaf, indigo].includes(ground) ? pearl : ink;
}

/** @param {Point} point */
export function xy(point) {
  return `${Math.round(point[0] * 10) / 10} ${Math.round(point[1] * 10) / 10}`;
}

/** @param {Point[]} points */
export function line(points) {
  return `M${points.map(xy).join("L")}`;
}

/**
 * @param {string} d
 * @param {string} fill
 * @param {string} [stroke]
 * @param {number} [width]
 */
export function path(d, fill, stroke = "none", width = 1) {
  return `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`;
}

/**
 * @param {Point} at
 * @param {number} angle in radians
 * @param {string} markup drawn facing right, and kept the right way up
 */
export function placed(at, angle, markup) {
  const turn = `rotate(${Math.round((angle * 180) / Math.PI)})`;
  const upright = Math.cos(angle) < 0 ? "scale(1 -1)" : "";
  return `<g transform="translate(${xy(at)})${turn}${upright}">${markup}</g>`;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} markup
 */
export function picture(width, height, markup) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ` +
    `stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${markup}</svg>`;
}
