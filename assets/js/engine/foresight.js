// A lone player's chance of winning under the best play, worked out from the engine's own moves.
// It needs no table from the build, so it holds for any board that a save or a link brings.

/** @import { Clock, Offer, Player, Table } from "./types.js" */
import { afterOffer, isWinning } from "./game.js";
import { choiceAfter, isAsked, routeFor, throwsFor } from "./moves.js";
import { percentRight } from "./rules/quiz.js";

const SETTLED = 1e-16;
const CERTAIN = 1 - 1e-12;
/** Far past any playable board; it stops a near-impossible one from hanging the page. */
const MOST_SWEEPS = 5000;
/** @type {Clock} */
const TIMELESS = { name: "", most: 0, spares: () => true };

/**
 * A clock changes no move, so a position is explored once and has a chance for each of its hours.
 * @typedef {object} Position
 * @property {Float64Array} chances
 * @property {boolean} spared when the clock runs out
 * @property {{chance: number, onward: Onward[]}[]} throws
 */
/** @typedef {{share: number, next: Position}[]} Onward Where one offer may lead. */

/** @type {WeakMap<Table["modules"], Map<string, Position>>} Tables that differ by seed share one. */
const solved = new WeakMap();

/**
 * @param {Table} table
 * @param {Player} player about to throw
 */
export function chanceOf(table, player) {
  const chance = unrounded(table, player);
  return chance > CERTAIN ? 1 : chance;
}

/**
 * @param {Table} table
 * @param {Player} player
 */
function unrounded(table, player) {
  const known = solved.get(table.modules) ?? new Map();
  solved.set(table.modules, known);
  const clock = table.modules.find((rule) => rule.clock)?.clock?.(table) ?? TIMELESS;
  /** @type {[Position, Player][]} */
  const fresh = [];

  /** @param {Player} someone */
  function positionOf(someone) {
    const key = someone.ending ?? keyOf(table, someone);
    let position = known.get(key);
    if (!position) {
      const chances = new Float64Array(clock.most + 1).fill(Number(isWinning(someone.ending)));
      position = { chances, spared: someone.ending !== null || clock.spares(someone), throws: [] };
      known.set(key, position);
      if (!someone.ending) fresh.push([position, someone]);
    }
    return position;
  }

  const asked = positionOf({
    ...player,
    counters: { ...player.counters, [clock.name]: -Infinity },
  });
  for (const [position, someone] of fresh) {
    /** @type {Map<string, Onward>} Two dice make the same offers many times over. */
    const reached = new Map();
    const after = (/** @type {Offer} */ offer) => {
      const name = offer.id + offer.pips;
      const onward = reached.get(name) ??
        outcomesOf(table, someone, offer).map(({ share, after }) => ({
          share,
          next: positionOf(after),
        }));
      reached.set(name, onward);
      return onward;
    };
    position.throws = throwsFor(table, someone).map(({ dice, chance }) => (
      { chance, onward: choiceAfter(table, someone, dice).options.map(after) }
    ));
  }
  settle(fresh.map(([position]) => position).reverse(), clock.most);
  return asked.chances[Math.min(player.counters[clock.name] ?? 0, clock.most)];
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {Offer} offer
 */
export function chanceAfter(table, player, offer) {
  return outcomesOf(table, player, offer)
    .reduce((sum, { share, after }) => sum + share * unrounded(table, after), 0);
}

/**
 * How an offer may leave a player: in one way, or in two if a question waits there.
 * @param {Table} table
 * @param {Player} player
 * @param {Offer} offer
 */
export function outcomesOf(table, player, offer) {
  if (!table.board.quizzes || !isAsked(table, routeFor(table, player, offer))) {
    return [{ share: 1, after: afterOffer(table, player, offer) }];
  }
  const share = percentRight(table) / 100;
  return [true, false].map((right) => (
    { share: right ? share : 1 - share, after: afterOffer(table, player, { ...offer, right }) }
  )).filter(({ share }) => share);
}

/**
 * @param {Table} table
 * @param {Player} player
 */
function keyOf(table, { square, counters, path = "" }) {
  let gist = counters;
  for (const rule of table.modules) gist = rule.gist?.(table, gist) ?? gist;
  return `${path}${square} ${Object.values(gist)}`;
}

/**
 * The last hour leads to itself, and is swept until it settles. Each earlier one leads to the next.
 * @param {Position[]} positions the furthest first, which then settle in few sweeps
 * @param {number} most
 */
function settle(positions, most) {
  for (let sweeps = 0; sweep(positions, most, most) > SETTLED && sweeps < MOST_SWEEPS;) sweeps++;
  for (let hour = most - 1; hour >= 0; hour--) sweep(positions, hour, most);
  for (const position of positions) position.throws = [];
}

/**
 * @param {Position[]} positions
 * @param {number} hour
 * @param {number} most
 * @returns {number} the greatest change
 */
function sweep(positions, hour, most) {
  const later = Math.min(hour + 1, most);
  let change = 0;
  for (const { chances, throws } of positions) {
    let sum = 0;
    for (const { chance, onward } of throws) {
      let best = 0;
      for (const outcomes of onward) {
        let worth = 0;
        for (const { share, next } of outcomes) {
          if (later < most || next.spared) worth += share * next.chances[later];
        }
        best = Math.max(best, worth);
      }
      sum += chance * best;
    }
    change = Math.max(change, sum - chances[hour]);
    chances[hour] = sum;
  }
  return change;
}
