// Reads what the build put in the page. The script runs before the later parts have arrived.

/** @import { Book } from "../app/book.js" */
/** @import { Catalogue } from "../engine/setup.js" */
/** @import { Languages } from "../text/languages.js" */
/** @import { Text } from "../engine/types.js" */
import { guest } from "./guest.js";

/** @returns {Catalogue & {strings: Record<string, Text>, languages: Languages}} */
export function readCore() {
  return guest?.core ?? JSON.parse(document.getElementById("core")?.textContent ?? "");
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

/**
 * Adds a language's messages to the rest, if they follow the first screen and have now arrived.
 * @param {Record<string, Text>} strings
 * @param {string} lang
 * @returns {boolean} whether this added any
 */
export function addMessages(strings, lang) {
  const part = whole(`strings-${lang}`);
  if (!part || guest) return false;
  for (const [key, words] of Object.entries(JSON.parse(part.textContent ?? ""))) {
    (strings[key] ??= {})[lang] = String(words);
  }
  return true;
}

/** @type {Book | null} */
let book = guest?.book ?? null;

/** Parsed when first wanted, since the board can be played without it. Null until it arrives. */
export function readBook() {
  return book ??= JSON.parse(whole("book")?.textContent ?? "null");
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
