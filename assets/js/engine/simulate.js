// Plays whole games with nobody watching, and sums up how they went.

/** @import { Ending, State, Step, Table } from "./types.js" */
import { computerAction } from "./computer.js";
import { act, begin } from "./game.js";
import { aimOf } from "./moves.js";

// Far past any playable board; it stops a teacher's near-impossible one from hanging the page.
const MOST_ACTIONS = 500_000;

/** @typedef {{rounds: number, endings: Ending[]}} Outcome */

/**
 * People are played as the plain computer would play them.
 * @param {Table} table
 * @param {number} seed
 * @param {(step: Step) => void} [watch]
 * @returns {Outcome} the rounds until someone won or the game was over, and every ending
 * @throws {RangeError} if the game shows no sign of ending
 */
export function playOut(table, seed, watch) {
  let step = begin({ ...table, setup: { ...table.setup, seed } });
  watch?.(step);
  let rounds = 0;
  for (let actions = 0; !step.state.over; actions++) {
    if (actions > MOST_ACTIONS) throw new RangeError("A game on this board hardly ever ends.");
    const manner = table.setup.players[step.state.current].computer ?? "plain";
    step = act(table, step.state, computerAction(table, step.state, manner));
    watch?.(step);
    if (!rounds && (step.state.over || step.state.winner !== null)) rounds = roundOf(step.state);
  }
  return { rounds, endings: step.state.players.flatMap(({ ending }) => ending ?? []) };
}

/** @param {State} state */
function roundOf(state) {
  return Math.max(...state.players.map((player) => player.turns));
}

/**
 * @param {Table} table
 * @param {Iterable<Outcome>} outcomes read once and not kept, since there may be millions
 */
export function summarise(table, outcomes) {
  const possible = table.modules.flatMap((rule) => rule.endings?.(table) ?? []);
  /** @type {Partial<Record<Ending, number>>} */
  const counts = Object.fromEntries(possible.map((ending) => [ending, 0]));
  const played = [];
  let lives = 0;
  for (const { rounds, endings } of outcomes) {
    played.push(rounds);
    lives += endings.length;
    for (const ending of endings) counts[ending] = (counts[ending] ?? 0) + 1;
  }
  const [seat] = begin(table).state.players;
  const lengths = Uint32Array.from(played).sort();
  /** @param {number} share */
  const within = (share) => lengths[Math.ceil(share * lengths.length) - 1];
  return {
    endings: Object.fromEntries(Object.entries(counts).map(([k, n]) => [k, n / lives])),
    ...(table.rules.balance && { goal: (counts[aimOf(table, seat).ending] ?? 0) / lives }),
    median: within(0.5),
    p95: within(0.95),
    mean: lengths.reduce((sum, rounds) => sum + rounds, 0) / lengths.length,
  };
}
