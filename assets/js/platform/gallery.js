// The vector pictures. They arrive as text, a part or symbol to a line, and each becomes elements
// only when it is wanted: all of them at once would freeze a cheap phone for three seconds.

import { arrival, whole } from "./payload.js";

const REFERENCE = /(?:href="|url\()#([^")]+)/g;
const SYMBOLS_PER_STEP = 2;
const DOT = "R0lGODlhAQABAAAAACwAAAAAAQABAAACAkwBADs=";

/** @type {Map<string, string> | null} */
let index = null;
/** @type {Set<string>} */
const awake = new Set();

/** @returns {Map<string, string>} markup by id; empty until the pictures have arrived */
function items() {
  const text = index ? null : whole("pictures")?.textContent;
  if (text) {
    index = new Map(
      text.split("\n").map((line) => [/^<\w+ id="([^"]+)/.exec(line)?.[1] ?? "", line]),
    );
  }
  return index ?? new Map();
}

/**
 * @param {string} id
 * @returns {string[]} the ids of that picture and of all that it is made from, if there is one
 */
function reachedFrom(id) {
  const all = items();
  const reached = new Set(all.has(id) ? [id] : []);
  for (const name of reached) {
    for (const [, used] of all.get(name)?.matchAll(REFERENCE) ?? []) {
      if (all.has(used)) reached.add(used);
    }
  }
  return [...reached];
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
    const markup = items().get(name) ?? "";
    // Patterns and clips must be laid out to work; the rest costs less where it is not.
    const holder = /<(pattern|clipPath)/.test(markup) ? "laid-out-art" : "art";
    document.getElementById(holder)?.insertAdjacentHTML("beforeend", markup);
  }
  return awake.has(id);
}

/**
 * A picture as an image of its own, for drawing on a canvas.
 * @param {string} id
 * @param {number} size in pixels
 * @returns {Promise<HTMLImageElement | null>} null if the page has no such picture
 */
export async function symbolImage(id, size) {
  const defs = reachedFrom(id).map((name) => items().get(name)).join("");
  if (!defs) return null;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">` +
    `<defs>${defs}</defs><use href="#${id}"/></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return await image.decode().then(() => image, () => null);
}

/**
 * Summons these a few to a task, so that all are there once the page has loaded.
 * @param {string[]} ids
 */
export async function summonByLoad(ids) {
  await arrival("pictures");
  const waiting = [...ids];
  [...items().keys()].filter((id) => /^(arch|seal-)/.test(id)).forEach(summon);
  const step = () => {
    waiting.splice(0, SYMBOLS_PER_STEP).forEach(summon);
    // Reading a style has the browser build them now, and not all together in a later frame.
    getComputedStyle(document.body).color;
    if (!waiting.length) return;
    // Unlike a timer, an image on its way holds back the page's load event.
    const dot = new Image();
    dot.onload = dot.onerror = step;
    dot.src = `data:image/gif;n=${waiting.length};base64,${DOT}`;
  };
  step();
}
