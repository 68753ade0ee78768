// The vector pictures. They arrive as text, a part or symbol to a line, and each is shown as an
// image of its own: as elements of the page they would freeze a cheap phone for three seconds.

import { whole } from "./payload.js";

const REFERENCE = /(?:href="|url\()#([^")]+)/g;
const SYMBOL = /^<symbol [^>]*viewBox="([^"]+)">(.*)<\/symbol>$/;

/** A teacher's own picture, which is a JPEG and nothing more. */
const PHOTO = /^<symbol [^>]*><image [^>]*href="(data:image\/jpeg;base64,[\w+/=]+)"\/><\/symbol>$/;

/** @type {Map<string, string> | undefined} */
let index;

/** @returns {Map<string, string>} markup by id; empty until the pictures have arrived */
function lines() {
  index ??= whole("pictures")?.textContent?.split("\n").reduce(
    (all, line) => all.set(/^<\w+ id="([^"]+)/.exec(line)?.[1], line),
    new Map(),
  );
  return index ?? new Map();
}

/** @param {string} id of a square's picture or an emblem */
export function hasPicture(id) {
  return lines().has(id);
}

/**
 * @param {string} id
 * @param {number} [side] in pixels, which a canvas needs; without it the picture takes any size
 * @returns {string} a stand-alone SVG; empty if the page has no such picture
 */
export function pictureSvg(id, side) {
  const [, box, drawn] = SYMBOL.exec(lines().get(id) ?? "") ?? [];
  if (!box) return "";
  const parts = linesReached([id]).slice(1).join("");
  const size = side ? ` width="${side}" height="${side}"` : "";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"${size}>` +
    `<defs>${parts}</defs>${drawn}</svg>`;
}

/**
 * @param {string[]} ids
 * @returns {string[]} their lines, and then those of every part that they use
 */
export function linesReached(ids) {
  const reached = new Set(ids);
  for (const name of reached) {
    for (const [, used] of lines().get(name)?.matchAll(REFERENCE) ?? []) reached.add(used);
  }
  return [...reached].flatMap((name) => lines().get(name) ?? []);
}

/**
 * @param {string} line of the pictures
 * @returns {string | undefined} its address, if it is a photo
 */
export function photoIn(line) {
  return PHOTO.exec(line)?.[1];
}

/**
 * A photo is shown bare, since Safari may paint an SVG before the image inside it has loaded.
 * @param {string} id
 * @param {number} [side]
 */
export function pictureAddress(id, side) {
  return photoIn(lines().get(id) ?? "") ?? svgUrl(pictureSvg(id, side));
}

/** @param {string} svg */
export function svgUrl(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * A picture ready to be drawn on a canvas.
 * @param {string} id
 * @param {number} side in pixels; a photo keeps its own
 * @returns {Promise<HTMLImageElement | null>} null if the page has no such picture
 */
export function loadPicture(id, side) {
  const image = new Image();
  image.src = pictureAddress(id, side);
  return image.decode().then(() => image, () => null);
}
