// What keeps a draft from being handed out, and the squares to blame.

/** @import { Player, Table } from "../../engine/types.js" */
/** @import { Draft, Kit } from "./draft.js" */
import { outcomesOf } from "../../engine/foresight.js";
import { begin } from "../../engine/game.js";
import { choiceAfter, throwsFor } from "../../engine/moves.js";
import { keyOf } from "../stored/mechanics.js";
import { isQuiz, tableOf } from "./compile.js";
import { rowsOf } from "./draft.js";

/** A lone player's mean, far past any lesson. */
const MOST_THROWS = 1500;
const WALL_WITHIN = 12;

/** Typing changes no move, so the last answer nearly always still holds. */
let surveyed = { key: "", stuck: /** @type {number[]} */ ([]), throws: 0 };

/** @typedef {{key: string, squares: number[], blamed?: number[]}} Fault */

/**
 * Whether a game might never end, so that no trial of it should be played.
 * @param {Fault[]} faults
 */
export function isEndless(faults) {
  return faults.some(({ key }) => key === "studio.fault-stuck" || key === "studio.fault-endless");
}

/**
 * @param {Draft} draft
 * @param {Kit} kit
 * @returns {Fault[]}
 */
export function faultsOf(draft, kit) {
  const table = tableOf(draft, kit);
  /** @type {(test: (row: Draft["rows"][number], square: number) => unknown) => number[]} */
  const where = (test) => rowsOf(draft).flatMap(([square, row]) => test(row, square) ? square : []);
  const key = keyOf(table);
  if (surveyed.key !== key) surveyed = { key, ...survey(table) };
  const { stuck, throws } = surveyed;
  const heads = table.board.snakes.map(({ from }) => from);
  const last = Math.max(...stuck);
  const wall = heads.filter((head) => head > last && head <= last + WALL_WITHIN);
  return [
    { key: "studio.fault-beyond", squares: where(({ to = 0 }) => to > draft.squares) },
    {
      key: "studio.fault-goal",
      squares: where(({ to }, at) => to !== undefined && at === draft.squares),
    },
    {
      key: "studio.fault-quiz",
      squares: where((row) => (row.answer || row.wrong) && !isQuiz(row)),
    },
    {
      key: "studio.fault-stuck",
      squares: stuck.length ? (wall.length ? wall : heads) : [],
      blamed: stuck,
    },
    { key: "studio.fault-endless", squares: !stuck.length && throws > MOST_THROWS ? heads : [] },
  ].filter(({ squares }) => squares.length);
}

/**
 * Follows a lone player everywhere that they can get to. No house rule keeps a counter or offers a
 * choice, so a square is the whole of their state.
 * @param {Table} table
 * @returns {{stuck: number[], throws: number}} the squares from which no throws win, and the mean length
 */
export function survey(table) {
  const [born] = begin(table).state.players;
  /** @type {Map<number, {chance: number, to: number}[]>} A win leads to -1. */
  const steps = new Map([[born.square, []]]);
  for (const [square, onward] of steps) {
    /** @type {Player} */
    const player = { ...born, square };
    for (const { dice, chance } of throwsFor(table, player)) {
      const [offer] = choiceAfter(table, player, dice).options;
      for (const { share, after } of outcomesOf(table, player, offer)) {
        onward.push({ chance: chance * share, to: after.ending ? -1 : after.square });
        if (!after.ending && !steps.has(after.square)) steps.set(after.square, []);
      }
    }
  }
  const downward = [...steps].sort(([a], [b]) => b - a);
  const winning = new Set([-1]);
  for (let known = 0; known < winning.size;) {
    known = winning.size;
    for (const [square, onward] of downward) {
      if (onward.some(({ to }) => winning.has(to))) winning.add(square);
    }
  }
  const stuck = [...steps.keys()].filter((square) => !winning.has(square)).sort((a, b) => a - b);
  if (stuck.length) return { stuck, throws: Infinity };
  // Each sweep adds the games that go back once more.
  const left = new Float64Array(table.board.squares + 1);
  for (let before = -1; left[born.square] - before > 1e-10 && left[born.square] <= MOST_THROWS;) {
    before = left[born.square];
    for (const [square, onward] of downward) {
      left[square] = onward.reduce((sum, { chance, to }) => sum + chance * (left[to] ?? 0), 1);
    }
  }
  return { stuck, throws: left[born.square] };
}
