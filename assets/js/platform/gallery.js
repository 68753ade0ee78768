// The vector pictures. They arrive as text, a part or symbol to a line, and each becomes elements
// only when it is wanted: all of them at once would freeze a cheap phone for three seconds.

import { breathe } from "./loading.js";
import { whole } from "./payload.js";

const REFERENCE = /(?:href="|url\()#([^")]+)/g;
const LAID_OUT = /<(pattern|clipPath)\b.*?<\/\1>/g;

/** @type {Map<string, string> | null} */
let index = null;
/** @type {Set<string>} */
const awake = new Set();
/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** @returns {Map<string, string>} abridged markup by id; empty until the pictures have arrived */
function items() {
  const text = index ? null : whole("pictures")?.textContent;
  if (text) {
    // With no slot to show them in, the browser's walks over the page pass the pictures by.
    document.getElementById("store-room")?.attachShadow({ mode: "open" });
    index = new Map(
      text.split("\n").map((line) => [/^<\w+ id="([^"]+)/.exec(line)?.[1] ?? "", line]),
    );
  }
  return index ?? new Map();
}

/** @param {string} [abridged] as by moksha_build/emit/packing.py */
function inFull(abridged = "") {
  return abridged.replaceAll("?", '<use href="#_').replaceAll("%", '" transform="translate(');
}

/** @param {string} id */
export function hasPicture(id) {
  return items().has(id);
}

/** Every picture, as the markup of one `<svg>`. */
export function wholeSheet() {
  return inFull(whole("pictures")?.textContent ?? "");
}

/**
 * @param {string} id
 * @returns {string[]} the ids of that picture and of all that it is made from, if there is one
 */
function reachedFrom(id) {
  const all = items();
  const reached = new Set(all.has(id) ? [id] : []);
  for (const name of reached) {
    for (const [, used] of inFull(all.get(name)).matchAll(REFERENCE)) {
      if (all.has(used)) reached.add(used);
    }
  }
  return [...reached];
}

/**
 * @param {string} id
 * @returns {string} that picture and all that it is made from; empty if there is none
 */
export function markupOf(id) {
  return reachedFrom(id).map((name) => inFull(items().get(name))).join("");
}

/**
 * Makes a picture or emblem a symbol of the page, for `<use>` to show.
 * @param {string} id
 * @returns {boolean} whether there is one
 */
export function summon(id) {
  for (const name of document.getElementById(id) ? [] : reachedFrom(id).reverse()) {
    if (awake.has(name)) continue;
    awake.add(name);
    const markup = inFull(items().get(name));
    // Patterns and clips must be laid out to work; the rest would only slow every layout.
    place("laid-out-art", markup.match(LAID_OUT)?.join(""));
    place("art", markup.replace(LAID_OUT, ""));
  }
  return document.getElementById(id) !== null;
}

/**
 * @param {string} holder
 * @param {string} [markup]
 */
function place(holder, markup) {
  if (markup) document.getElementById(holder)?.insertAdjacentHTML("beforeend", markup);
}

/**
 * A picture as an image that takes any size, made once and kept.
 * @param {string} id
 */
export function imageOf(id) {
  const image = images.get(id) ?? newImage(id, "");
  if (image) images.set(id, image);
  return image;
}

/**
 * A picture as an image of its own, for drawing on a canvas.
 * @param {string} id
 * @param {number} width in pixels
 * @param {number} [height]
 * @returns {Promise<HTMLImageElement | null>} null if the page has no such picture
 */
export async function symbolImage(id, width, height = width) {
  const image = newImage(id, `width="${width}" height="${height}"`);
  return await image?.decode().then(() => image, () => null) ?? null;
}

/**
 * @param {string} id
 * @param {string} size as attributes
 */
function newImage(id, size) {
  const defs = markupOf(id);
  if (!defs) return null;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>` +
    `<defs>${defs}</defs><use href="#${id}"/></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return image;
}

/** @param {string[]} ids summoned one to a task, so that play goes on meanwhile */
export async function summonAll(ids) {
  for (const id of ids) {
    summon(id);
    // Reading a style has the browser build it now, and not with the others in a later frame.
    getComputedStyle(document.body).color;
    await breathe();
  }
}
