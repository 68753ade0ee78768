// What a player can do, with nothing yet done: the dice due, a throw's offers, an offer's route.

/** @import { Aim, Choice, Leg, Offer, Player, Route, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {Player} player
 */
export function diceThrown(table, player) {
  let count;
  for (const rule of table.modules) count ??= rule.dice?.(table, player);
  return count ?? 1;
}

/**
 * Every throw that a player could make next, the order of two dice aside.
 * @param {Table} table
 * @param {Player} player
 * @returns {{dice: number[], chance: number}[]}
 */
export function throwsFor(table, player) {
  const { faces, weights, total } = table.die;
  const single = faces.map((pips, at) => ({ dice: [pips], chance: weights[at] / total }));
  if (diceThrown(table, player) === 1) return single;
  return single.flatMap((first, at) =>
    single.slice(at).map((second) => ({
      dice: [...first.dice, ...second.dice],
      chance: first.chance * second.chance * (first === second ? 1 : 2),
    }))
  );
}

/**
 * Each die offers its count, until a rule says otherwise. A single offer is taken without asking.
 * @param {Table} table
 * @param {Player} player
 * @param {number[]} dice
 * @returns {Choice}
 */
export function choiceAfter(table, player, dice) {
  let choice = { kind: "dice", options: (dice[0] === dice[1] ? [dice[0]] : dice).map(count) };
  for (const rule of table.modules) choice = rule.offers?.(table, player, choice, dice) ?? choice;
  return choice;
}

/**
 * @param {number} pips
 * @returns {Offer}
 */
export function count(pips) {
  return { id: "count", pips, steps: pips };
}

/**
 * Where an offer leads, with nobody in the way. The first rule to give a route decides.
 * @param {Table} table
 * @param {Player} player
 * @param {Offer} offer
 * @returns {Route}
 */
export function routeFor(table, player, offer) {
  let route;
  for (const rule of table.modules) route ??= rule.route?.(table, player, offer);
  route ??= walk(table, player.square, run(player.square, player.square + offer.steps));
  if (offer.right === undefined) return route;
  for (const rule of table.modules) route = rule.answered?.(route, offer.right) ?? route;
  return route;
}

/**
 * @param {Table} table
 * @param {Route} route
 */
export function isAsked(table, route) {
  return table.modules.some((rule) => rule.asks?.(table, route));
}

/**
 * @param {Table} table
 * @param {Player} player
 * @returns {Aim}
 */
export function aimOf(table, player) {
  /** @type {Aim} */
  let aim = {
    squares: [table.board.goal],
    ending: table.rules.race ? "won" : "moksha",
    open: true,
  };
  for (const rule of table.modules) aim = rule.aim?.(table, player, aim) ?? aim;
  return aim;
}

/**
 * The squares that a token would walk over next.
 * @param {Table} table
 * @param {Player} player
 */
export function squaresAhead(table, player, count = 6) {
  let ahead;
  for (const rule of table.modules) ahead ??= rule.ahead?.(table, player, count);
  return ahead ?? run(player.square, Math.min(player.square + count, table.board.squares));
}

/**
 * A walk that lands on its last square, and takes any snake or ladder there.
 * @param {Table} table
 * @param {number} from
 * @param {number[]} path
 * @returns {Route}
 */
export function walk({ leadsTo }, from, path) {
  const landed = path.at(-1) ?? from;
  return { legs: walked(from, path), landed, rest: leadsTo[landed] };
}

/**
 * @param {number} from
 * @param {number[]} path
 * @returns {Leg[]}
 */
export function walked(from, path) {
  return path.length ? [{ type: "walked", from, path }] : [];
}

/**
 * A throw that is lost.
 * @param {number} square
 * @param {number} needs the throw that would have done
 * @param {string} [why] chooses the sentence; without it, the throw was too big
 * @returns {Route}
 */
export function stay(square, needs, why) {
  const legs = [{ type: /** @type {const} */ ("stayed"), square, needs, ...(why && { why }) }];
  return { legs, landed: null, rest: square };
}

/**
 * The squares above `from`, up to and with `to`.
 * @param {number} from
 * @param {number} to
 */
export function run(from, to) {
  const squares = [];
  for (let square = from + 1; square <= to; square++) squares.push(square);
  return squares;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function isWithin(value, least, most) {
  return Number.isInteger(value) && value >= least && value <= most;
}
