// The shapes of the book: the cards' prose and the Codex, which arrive after the board.
// Prose is HTML that the build made from Markdown; titles and names are plain text.

/** @import { Board, Text, Top } from "../engine/types.js" */

/** The id of the card for a move past the top, wherever a square's number would go. */
export const FALL = "fall";

/**
 * @typedef {object} Card
 * @property {Text} [lead]
 * @property {Text} [moment]
 * @property {Text} [mirror]
 * @property {Text} [dispute]
 * @property {Text} [note]
 * @property {Text} [child]
 * @property {Text} [question]
 * @property {Text} [description] of its picture, in plain text
 * @property {{iast: string, gloss: Text}} [quote]
 * @property {{school: string, text: Text}[]} voices
 * @property {{work: string, locator: string, cite?: Text}[]} sources
 * @property {string[]} people
 * @property {string[]} entries every Codex entry that it mentions
 */

/**
 * @typedef {object} Entry
 * @property {"schools" | "sources" | "people" | "words"} kind
 * @property {Text} name
 * @property {Text} text
 * @property {{en?: string[], hi?: string[]}} [aliases]
 * @property {string} [iast]
 * @property {Text} [liberation]
 * @property {Text} [asks]
 */

/**
 * @typedef {object} Book
 * @property {Record<string, Record<string, Card | undefined>>} cards by board, then by card
 * @property {Record<string, Entry>} codex
 * @property {Record<string, string>} romanised Hindi words that the rules would misspell
 * @property {Record<string, {about?: Text, history?: Text, chances?: Partial<Record<Top, number[][]>>}>} games
 *   chances are of the goal, in thousandths, by square and then by years
 */

/** @type {Card} */
const BLANK = { voices: [], sources: [], people: [], entries: [] };

/**
 * A square with nothing written for it has a blank card.
 * @param {Book} book
 * @param {Board} board
 * @param {string} id
 */
export function cardOf(book, board, id) {
  return book.cards[board.id][id] ?? BLANK;
}

/**
 * @param {Board} board
 * @param {string} id
 */
export function isCardOn(board, id) {
  if (id === FALL) return FALL in board.faces;
  return /^[1-9]\d*$/.test(id) && Number(id) <= board.squares;
}

/**
 * @param {Book} book
 * @param {string} id
 * @returns {Entry | undefined}
 */
export function entryOf(book, id) {
  return Object.hasOwn(book.codex, id) ? book.codex[id] : undefined;
}
