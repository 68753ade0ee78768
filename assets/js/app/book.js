// The shapes of the book: the cards' prose and the Codex, which arrive after the board.

/** @import { Board, Dilemma, Game, GameNotes } from "../engine/content-types.js" */
/** @import { Words } from "../text/words.js" */

/** The id of the card for a move past the top, wherever a square's number would go. */
export const FALL = "fall";
/** The one page of the Codex that no file holds. It gives way to an entry with the same id. */
export const BIBLIOGRAPHY = "bibliography";

/** @typedef {import("../engine/content-types.js").Card} Card */
/** @typedef {import("../engine/content-types.js").Entry} Entry */

/**
 * @typedef {object} Book
 * @property {Record<string, Record<string, Card | undefined> | undefined>} cards by board, then by card
 * @property {Record<string, Record<number, Dilemma[] | undefined> | undefined>} dilemmas by game, then by foot
 * @property {Record<string, Entry>} codex
 * @property {Record<string, string>} romanised Hindi words that the rules would misspell
 * @property {Record<string, GameNotes>} games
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
  return book.cards[board.id]?.[id] ?? BLANK;
}

/**
 * @param {Book} book
 * @param {Board} board
 * @param {string} id
 * @returns {{id: string, card: Card}[]} all the parts of that card's tale, in order
 */
export function taleOf(book, board, id) {
  const cards = Object.entries(book.cards[board.id] ?? {});
  const ids = [id];
  for (let part; (part = cards.find(([, card]) => `${card?.goesOn}` === ids[0]));) {
    ids.unshift(part[0]);
  }
  for (let next; (next = cardOf(book, board, ids[ids.length - 1]).goesOn);) ids.push(String(next));
  return ids.map((each) => ({ id: each, card: cardOf(book, board, each) }));
}

/**
 * A variant has the meaning and the history of the game that it varies.
 * @param {Game} game
 */
export function notedAs({ id, board, variant }) {
  return variant ? board : id;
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
 * Whether landing there opens a card.
 * @param {Board} board
 * @param {number | string} id
 */
export function hasReading({ faces }, id) {
  return id in faces && !faces[id]?.onlyAsks;
}

/**
 * @param {Book} book
 * @param {string} id
 * @returns {Entry | undefined}
 */
export function entryOf(book, id) {
  return Object.hasOwn(book.codex, id) ? book.codex[id] : undefined;
}

/**
 * @param {Book} book
 * @param {string} id
 */
export function inCodex(book, id) {
  return id === BIBLIOGRAPHY || Object.hasOwn(book.codex, id);
}

/**
 * In the alphabetical order of the reader's language.
 * @param {Book} book
 * @param {Words} words
 * @param {Entry["kind"]} kind
 */
export function entriesOf(book, words, kind) {
  const { compare } = new Intl.Collator(words.lang);
  return Object.entries(book.codex).filter(([, entry]) => entry.kind === kind)
    .sort(([, a], [, b]) => compare(words.pick(a.name), words.pick(b.name)));
}
