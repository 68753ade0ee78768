// Ink-saving copies of the drawings: the same shapes, with the paint taken out.

/** @import { Job } from "./job.js" */
import { PAINT } from "../../drawing/paint.js";
import { pictureAddress, pictureSvg, svgUrl } from "../../platform/pictures.js";

export const WHITE = "#fff";
const LINE = "#444";
const SHADE = "#ccc";
const PAINTED = /\b(fill|stroke|color)="(#[0-9a-f]{6}|url\([^"]*)"/g;
/** A coloured stroke up to this wide is a line of the drawing; a wider one is a band of paint. */
const WIDEST_LINE = 1.3;

/**
 * @param {string} markup one of our own drawings
 * @returns {string} as in a colouring book
 */
export function unpainted(markup) {
  return markup.replace(/<[^>]+>/g, (tag) => {
    const thin = Number(tag.match(/stroke-width="([^"]*)/)?.[1]) <= WIDEST_LINE;
    return tag.replace(PAINTED, (_, name, paint) => {
      const dark = paint === PAINT.ink;
      if (name === "stroke") return `stroke="${dark || thin ? LINE : WHITE}"`;
      return `${name}="${paint[0] !== "#" ? "none" : dark ? SHADE : WHITE}"`;
    });
  });
}

/**
 * For snakes and ladders, which must still stand out from the line drawings under them.
 * @param {string} markup one of our own drawings
 */
export function greyed(markup) {
  return markup.replace(/"#([0-9a-f]{6})"/g, (whole, hex) => {
    const [red, green, blue] = [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16));
    const grey = Math.min(255, Math.round(45 + 0.38 * red + 0.75 * green + 0.12 * blue));
    return whole === `"${PAINT.ink}"` ? '"#000"' : `"#${grey.toString(16).repeat(3)}"`;
  });
}

/**
 * Our ink is a warm black, which a printer would mix from its colours.
 * @param {Element} sheets
 */
export function blacken(sheets) {
  for (const name of ["fill", "stroke"]) {
    for (const shape of sheets.querySelectorAll(`[${name}="${PAINT.ink}"]`)) {
      shape.setAttribute(name, "#000");
    }
  }
}

/**
 * @param {Job} job
 * @param {string} id of a square's picture or an emblem
 */
export function pictureUrl({ outline }, id) {
  const address = pictureAddress(id);
  return outline && address.startsWith("data:image/svg")
    ? svgUrl(unpainted(pictureSvg(id)))
    : address;
}
