// How long the drafted game is likely to take, found by playing it many times on the spot.

/** @import { Table } from "../../engine/types.js" */
/** @import { Outcome } from "../../engine/simulate.js" */
/** @import { Words } from "../../text/words.js" */
import { playOut, summarise } from "../../engine/simulate.js";

const LIVES_TO_PLAY = 4000;
const FEWEST_GAMES = 300;
const SLICE_MS = 8;

/**
 * Works in slices so that the dialog stays quick, and stops if `element` leaves the page.
 * @param {Words} words
 * @param {Table} table
 * @param {HTMLElement} element
 */
export async function showLikelyLength(words, table, element) {
  const players = table.setup.players.length;
  const games = Math.max(FEWEST_GAMES, Math.round(LIVES_TO_PLAY / players));
  /** @type {Outcome[]} */
  const outcomes = [];
  /** @type {Outcome[]} The same games, measured in everyone's turns up to the first win. */
  const byTurns = [];
  function playOne() {
    let turns = 0;
    const outcome = playOut(table, outcomes.length, ({ state }) => {
      if (turns || (!state.over && state.winner === null)) return;
      turns = state.players.reduce((sum, player) => sum + player.turns, 0);
    });
    outcomes.push(outcome);
    byTurns.push({ ...outcome, rounds: turns });
  }
  element.textContent = words.t("setup.reckoning");
  try {
    while (outcomes.length < games) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!element.isConnected) return;
      const until = performance.now() + SLICE_MS;
      do playOne(); while (
        outcomes.length < games && performance.now() < until
      );
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    element.textContent = words.t("setup.endless");
    return;
  }
  const { median, p95 } = summarise(table, outcomes);
  element.textContent = words.t("setup.length", {
    count: players,
    median,
    turns: summarise(table, byTurns).median,
    p95,
    games,
  });
}
