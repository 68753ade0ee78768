// How a passage is cited.

/** @import { Book } from "../app/book.js" */
/** @import { Citation } from "../engine/content-types.js" */
/** @import { Words } from "./words.js" */

/**
 * Such as "6.13.1-3", or "book 1, the lion and the hare".
 * @param {Words} words
 * @param {Citation} citation
 */
export function passageName(words, { locator, cite }) {
  return cite ? words.pick(cite) : words.number(locator);
}

/**
 * What follows the name of the work.
 * @param {Words} words
 * @param {Citation} citation
 */
export function afterWork(words, citation) {
  return `${citation.cite ? "," : ""} ${passageName(words, citation)}`;
}

/**
 * @param {Words} words
 * @param {Book} book
 * @param {Citation} citation
 */
export function inFull(words, book, citation) {
  return words.pick(book.codex[citation.work].name) + afterWork(words, citation);
}
