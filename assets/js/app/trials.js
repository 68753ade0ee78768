// Plays one game many times on the spot, in slices short enough that the page stays quick.

/** @import { Outcome } from "../engine/simulate.js" */
/** @import { Table } from "../engine/types.js" */
import { playOut } from "../engine/simulate.js";
import { hasReading } from "./book.js";

const LIVES_TO_PLAY = 5000;
const FEWEST_GAMES = 300;
const SLICE_MS = 8;

/**
 * `turns` counts everyone's up to the first win, and `allTurns` up to the game's end. `cards` is how
 * many different ones were landed on.
 * @typedef {Outcome & {turns: number, allTurns: number, cards: number, choices: number, questions: number}} Trial
 */

/**
 * The seeds are always the same, so everyone who asks gets the same answer.
 * @param {Table} table
 * @param {{wanted?: () => boolean, games?: number}} [limits] `wanted` is asked between slices
 * @returns {Promise<Trial[] | null>} null if no longer wanted, or if a game hardly ever ends
 */
export async function playTrials(table, { wanted = () => true, games = 0 } = {}) {
  const seats = table.setup.players.length;
  games ||= Math.max(FEWEST_GAMES, 100 * Math.round(LIVES_TO_PLAY / seats / 100));
  const trials = [];
  try {
    for (let until = 0; trials.length < games; trials.push(playTrial(table, trials.length))) {
      if (performance.now() < until) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (!wanted()) return null;
      until = performance.now() + SLICE_MS;
    }
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
  return trials;
}

/**
 * @param {Table} table
 * @param {number} seed
 * @returns {Trial}
 */
function playTrial(table, seed) {
  let [turns, allTurns, choices, questions] = [0, 0, 0, 0];
  const cards = new Set();
  const outcome = playOut(table, seed, ({ state, events }) => {
    if (state.choice?.kind === "quiz") questions += 1;
    else if (state.choice) choices += 1;
    for (const event of events) {
      if (event.type === "landed" && hasReading(table.board, event.square)) cards.add(event.square);
    }
    if (!state.over && (turns || state.winner === null)) return;
    allTurns = state.players.reduce((sum, player) => sum + player.turns, 0);
    turns ||= allTurns;
  });
  return { ...outcome, turns, allTurns, choices, questions, cards: cards.size };
}
