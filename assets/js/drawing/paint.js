// The colours and the small pieces of SVG that every drawing shares.
// Drawings are strings made only of numbers and these colours, never of anyone's text.

import { PALETTE } from "./palette.js";

/** @typedef {[number, number]} Point */

export const PAINT = PALETTE;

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
