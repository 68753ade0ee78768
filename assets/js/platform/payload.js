// Reads what the build put in the page. The script runs before the later parts have arrived.

/** @import { Book } from "../app/book.js" */
/** @import { Catalogue } from "../engine/setup.js" */
/** @import { Text } from "../engine/types.js" */

/** @returns {Catalogue & {strings: Record<string, Text>}} */
export function readCore() {
  return JSON.parse(document.getElementById("core")?.textContent ?? "");
}

/**
 * @param {string} id
 * @returns {Promise<Element | null>} once it is whole, or null if the page has no such part
 */
export function arrival(id) {
  return new Promise((resolve) => {
    const check = () => {
      if (!whole(id) && document.readyState === "loading") return;
      observer.disconnect();
      resolve(whole(id));
    };
    const observer = new MutationObserver(check);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", check, { once: true });
    check();
  });
}

/** @type {Book | null} */
let book = null;

/** Parsed when first wanted, since the board can be played without it. Null until it arrives. */
export function readBook() {
  return book ??= JSON.parse(whole("book")?.textContent ?? "[null]").reduce(overlay);
}

/**
 * The book comes as a layer for each language, which compresses better than the two interleaved.
 * @param {any} under
 * @param {any} over
 */
function overlay(under, over) {
  for (const key in over) {
    under[key] = Object.hasOwn(under, key) ? overlay(under[key], over[key]) : over[key];
  }
  return under;
}

/** @returns {Promise<Book>} */
export async function bookWhenReady() {
  await arrival("book");
  return readBook() ?? Promise.reject(new Error("The page was cut short before its stories."));
}

/** @param {string} id */
export function whole(id) {
  const part = document.getElementById(id);
  // The parser has finished with an element once anything follows it.
  return part?.nextSibling ? part : null;
}
