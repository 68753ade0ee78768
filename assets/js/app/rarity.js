// How rare an ending is, found by letting the plain computer play the same game many times.

/** @import { Outcome } from "../engine/simulate.js" */
/** @import { Ending, Table } from "../engine/types.js" */
import { playTrials } from "./trials.js";

/**
 * Counts of games.
 * @typedef {object} Rarity
 * @property {number} games
 * @property {number} alike that had this ending
 * @property {boolean} quick whether this one was among the quicker half of those
 * @property {number} asExtreme that had it and were at least as quick, or else at least as slow
 */

/** @type {WeakMap<Table["game"], Map<string, Promise<Outcome[] | null>>>} */
const played = new WeakMap();

/**
 * @param {Table} table
 * @param {number} player
 * @param {Ending} ending
 * @param {number} turns
 * @returns {Promise<Rarity | null>} null on a board where a game hardly ever ends
 */
export async function rarityOf(table, player, ending, turns) {
  // Rivals shorten a race, but have no bearing on how a life ends.
  const seats = table.rules.race ? table.setup.players : [table.setup.players[player]];
  const players = seats.map((seat) => ({ ...seat, name: "", computer: null }));
  const setup = { ...table.setup, seed: 0, players };
  const known = played.get(table.game) ?? new Map();
  const key = JSON.stringify(setup);
  played.set(table.game, known);
  if (!known.has(key)) known.set(key, playTrials({ ...table, setup }));
  /** @type {Outcome[] | null} */
  const outcomes = await known.get(key);
  if (!outcomes) return null;
  const alike = outcomes.filter(({ endings }) => endings.includes(ending));
  const quicker = alike.filter(({ rounds }) => rounds <= turns).length;
  const slower = alike.filter(({ rounds }) => rounds >= turns).length;
  return {
    games: outcomes.length,
    alike: alike.length,
    quick: quicker <= slower,
    asExtreme: Math.min(quicker, slower),
  };
}
