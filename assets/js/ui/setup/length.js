// How long the drafted game is likely to take, found by playing it many times on the spot.

/** @import { Table } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { playTrials } from "../../app/trials.js";
import { summarise } from "../../engine/simulate.js";

/**
 * Stops if `element` leaves the page.
 * @param {Words} words
 * @param {Table} table
 * @param {HTMLElement} element
 */
export async function showLikelyLength(words, table, element) {
  element.textContent = words.t("setup.reckoning");
  const trials = await playTrials(table, () => element.isConnected);
  if (!trials) return void (element.textContent = words.t("setup.endless"));
  const { median, p95 } = summarise(table, trials);
  element.textContent = words.t("setup.length", {
    count: table.setup.players.length,
    median,
    turns: summarise(table, trials.map((trial) => ({ ...trial, rounds: trial.turns }))).median,
    p95,
    games: trials.length,
  });
}
