// Lays a game out for play, and answers what a board and its rules say about any square.

/** @import { Board, Game, Link, Setup, Stage, Table } from "./types.js" */

/**
 * @param {Game} game
 * @param {Board} board
 * @param {Setup} setup
 * @returns {Table}
 */
export function layTable(game, board, setup) {
  const leadsTo = Array.from({ length: board.squares + 1 }, (_, square) => square);
  const ages = leadsTo.map((square) => ageOf(board, square));
  for (const link of [...board.ladders, ...board.snakes]) leadsTo[link.from] = link.to;
  const lesson = board.stages.findIndex((stage) => stage.id === setup.stage);
  return {
    game,
    board,
    rules: game.rules,
    setup,
    start: lesson > 0 ? board.stages[lesson - 1].last + 1 : game.rules.start,
    finishAbove: board.stages[lesson]?.last ?? null,
    leadsTo,
    ages,
  };
}

/**
 * Off the board counts as the first stage.
 * @param {Board} board
 * @param {number} square
 * @returns {Stage | undefined}
 */
export function stageOf(board, square) {
  return board.stages.find((stage) => square <= stage.last);
}

/**
 * Age rises evenly through a stage, rounded down. Null where no years pass.
 * @param {Board} board
 * @param {number} square
 */
export function ageOf(board, square) {
  const stage = stageOf(board, square);
  if (!stage?.age) return null;
  const before = board.stages[board.stages.indexOf(stage) - 1];
  const [first, youngest] = [before?.last ?? 0, before?.age ?? 0];
  return youngest + Math.floor(((stage.age - youngest) * (square - first)) / (stage.last - first));
}

/**
 * @param {Board} board
 * @param {number} square
 * @returns {Link | undefined} the ladder or snake that starts there
 */
export function linkFrom(board, square) {
  return [...board.ladders, ...board.snakes].find((link) => link.from === square);
}

/**
 * @param {Table} table
 * @param {number} square
 * @returns {"one" | "choice" | "added"} how a player standing there throws
 */
export function throwFrom({ board, rules, setup }, square) {
  if (rules.choiceFrom !== null && square >= rules.choiceFrom) return "choice";
  // Two dice could never make the 1 that is needed from the square before the goal.
  return setup.addDice && square !== board.goal - 1 ? "added" : "one";
}

/**
 * The squares stepped on, and the square landed on: null for a throw too big or a fall.
 * @param {Table} table
 * @param {number} from
 * @param {number} pips
 * @returns {{path: number[], landing: number | null}}
 */
export function walk({ board: { squares }, setup: { top } }, from, pips) {
  const beyond = from + pips > squares;
  /** @type {number[]} */
  const path = [];
  if (beyond && top === "exact") return { path, landing: null };
  for (let step = from + 1; step <= from + pips; step++) {
    if (step <= squares) path.push(step);
    else if (top === "bounce") path.push(Math.max(1, 2 * squares - step));
  }
  return { path, landing: beyond && top === "fall" ? null : path[path.length - 1] };
}

/**
 * Reads one of the solver's lists, whose last item stands for all later years.
 * @template T
 * @param {T[] | undefined} byYears
 * @param {number} years
 */
export function atYears(byYears, years) {
  return byYears?.[Math.min(years, byYears.length - 1)];
}
