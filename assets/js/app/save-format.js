// A game as it is stored: its setup and its moves, which are replayed to read it back.

/** @import { Action, Table } from "../engine/types.js" */
/** @import { Catalogue, Wish } from "../engine/setup.js" */
import { setUp } from "../engine/setup.js";
import { Session } from "./session.js";
import { asList, asRecord, asString } from "./store.js";

export const SAVE_VERSION = 1;
const MOST_MOVES = 100_000;

/** @typedef {{id: string, mechanics: string, setup: Wish, moves: string}} SavedGame */

/**
 * @param {Session} session
 * @returns {SavedGame}
 */
export function writeSession({ id, table, actions }) {
  const moves = actions.map(writeAction).join(" ");
  return { id, mechanics: fingerprint(table), setup: table.setup, moves };
}

/**
 * @param {Catalogue} catalogue
 * @param {unknown} saved
 * @throws {Error} unless every move replays on the very board that it was made on
 */
export function readSession(catalogue, saved) {
  const { id, mechanics, setup, moves } = asRecord(saved);
  const wish = asRecord(setup);
  for (const seat of asList(wish.players)) asString(asRecord(seat).name);
  const table = setUp(catalogue, /** @type {Wish} */ (wish));
  if (mechanics !== fingerprint(table)) throw new RangeError("The board has changed.");
  const words = asString(moves).split(" ").filter(Boolean);
  if (words.length > MOST_MOVES) throw new RangeError("No game has so many moves.");
  const session = new Session(table, asString(id));
  for (const word of words) session.play(readAction(word));
  return session;
}

/**
 * "4" and "25" are throws, "a" and "b" the choice of a die, and "j36" a jump.
 * @param {Action} action
 */
function writeAction(action) {
  if (action.type === "roll") return action.dice?.join("");
  return action.type === "choose" ? "ab"[action.index] : `j${action.square}`;
}

/**
 * @param {string} word
 * @returns {Action}
 */
function readAction(word) {
  if (/^[1-6]{1,2}$/.test(word)) return { type: "roll", dice: [...word].map(Number) };
  if (/^[ab]$/.test(word)) return { type: "choose", index: "ab".indexOf(word) };
  if (/^j\d+$/.test(word)) return { type: "jump", square: Number(word.slice(1)) };
  throw new RangeError(`"${word}" is not a move.`);
}

/**
 * A hash (FNV-1a) of all that decides where a move ends. Words and pictures can change freely.
 * @param {Table} table
 */
export function fingerprint({ board, rules, start, finishAbove, leadsTo, ages }) {
  const { meeting, race, choiceFrom, lifespan, coin } = rules;
  const mechanics = [board.goal, start, finishAbove, meeting, race, choiceFrom, lifespan, coin];
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify([mechanics, leadsTo, ages])) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
