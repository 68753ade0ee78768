// What a computer does on its turn.

/** @import { Action, Computer, State, Table } from "./types.js" */
import { atYears, walk } from "./table.js";

/**
 * @param {Table} table
 * @param {State} state
 * @param {Computer} manner
 * @returns {Action}
 */
export function computerAction(table, state, manner) {
  if (!state.choosing) return { type: "roll" };
  const { square, years } = state.players[state.current];
  const [first, second] = state.choosing.map((pips) => [
    manner === "wise" ? exactRank(table, square, years, pips) : 0,
    ...plainPreferences(table, square, pips),
  ]);
  const decider = first.findIndex((merit, at) => merit !== second[at]);
  return { type: "choose", index: second[decider] > first[decider] ? 1 : 0 };
}

/**
 * In order: the goal; no snake's head; staying below the goal; the larger die.
 * @param {Table} table
 * @param {number} square
 * @param {number} pips
 */
function plainPreferences(table, square, pips) {
  const { goal } = table.board;
  // A fall and a throw too big both count as going past the goal.
  const landing = walk(table, square, pips).landing ?? Infinity;
  const bitten = table.leadsTo[landing] < landing;
  return [Number(landing === goal), Number(!bitten), Number(landing < goal), pips];
}

/**
 * @param {Table} table
 * @param {number} square
 * @param {number} years
 * @param {number} pips
 */
function exactRank({ game, rules, setup }, square, years, pips) {
  const byYears = game.ranks[setup.top]?.[square - (rules.choiceFrom ?? 0)];
  return Number(atYears(byYears, years)?.[pips - 1] ?? 0);
}
