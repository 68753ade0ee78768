// How long the drafted game is likely to take, found by playing it many times on the spot.

/** @import { Table } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { minutesOf } from "../../app/length.js";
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
  const trials = await playTrials(table, { wanted: () => element.isConnected });
  if (!trials) return void (element.textContent = words.t("setup.endless"));
  const { median, p95 } = summarise(table, trials);
  const medianOf = (/** @type {"turns" | "allTurns"} */ name) =>
    summarise(table, trials.map((trial) => ({ ...trial, rounds: trial[name] }))).median;
  const count = table.setup.players.length;
  const playsOn = table.setup.stage && count > 1 && !table.rules.race;
  const minutes = words.t("setup.minutes", minutesOf(trials));
  element.textContent = minutes + " " + words.t(playsOn ? "setup.length-lesson" : "setup.length", {
    count,
    median,
    turns: medianOf("turns"),
    all: medianOf("allTurns"),
    p95,
    games: trials.length,
  });
}
