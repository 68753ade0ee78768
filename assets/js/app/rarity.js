// How rare an ending is, found by letting the plain computer play the same game many times.

/** @import { Outcome } from "../engine/simulate.js" */
/** @import { Ending, Table } from "../engine/types.js" */
import { playOut } from "../engine/simulate.js";

const LIVES_TO_PLAY = 5000;
const FEWEST_GAMES = 300;
const LIVES_PER_SLICE = 100;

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
 * @param {Ending} ending
 * @param {number} turns
 * @returns {Promise<Rarity | null>} null on a board where a game hardly ever ends
 */
export async function rarityOf(table, ending, turns) {
  // Rivals shorten a race, but have no bearing on how a life ends.
  const raced = ending === "won" || ending === "stage";
  const seats = raced ? table.setup.players : [0];
  const players = seats.map(() => ({ name: "", computer: null }));
  const setup = { ...table.setup, seed: 0, players };
  const known = played.get(table.game) ?? new Map();
  const key = JSON.stringify(setup);
  played.set(table.game, known);
  if (!known.has(key)) known.set(key, playMany({ ...table, setup }));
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

/**
 * The seeds are always the same, so a life is as rare for whoever reads it.
 * @param {Table} table
 */
async function playMany(table) {
  const seats = table.setup.players.length;
  const games = Math.max(FEWEST_GAMES, 100 * Math.round(LIVES_TO_PLAY / seats / 100));
  const batch = Math.ceil(LIVES_PER_SLICE / seats);
  const outcomes = [];
  try {
    for (let seed = 0; seed < games; seed++) {
      if (seed % batch === 0) await new Promise((resolve) => setTimeout(resolve));
      outcomes.push(playOut(table, seed));
    }
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
  return outcomes;
}
