// Lays a game out for play, and answers what its board and its rules say.

/** @import { Board, Game, Link, Sentence, Setup, Stage, Table, Track } from "./types.js" */
import { RULES } from "./rules/all.js";

const CUBE = [1, 2, 3, 4, 5, 6];

/**
 * @param {Game} game
 * @param {Board} board
 * @param {Setup} setup
 * @returns {Table}
 */
export function layTable(game, board, setup) {
  const { rules } = game;
  const leadsTo = Array.from({ length: board.squares + 1 }, (_, square) => square);
  for (const link of [...board.ladders, ...board.snakes]) leadsTo[link.from] = link.to;
  const faces = rules.die?.faces ?? CUBE;
  const weights = faces.map((_, at) => rules.die?.weights?.[at] ?? 1);
  /** @type {Table} */
  const table = {
    game,
    board,
    rules,
    setup,
    die: { faces, weights, total: weights.reduce((sum, weight) => sum + weight) },
    longestMove: Math.max(...faces),
    start: rules.start,
    finishAbove: null,
    leadsTo,
    modules: [],
  };
  table.modules = RULES.filter((rule) => !rule.applies || rule.applies(table));
  for (const rule of table.modules) rule.lay?.(table);
  return table;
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
 * @param {Board} board
 * @param {number} square
 * @returns {Link | undefined} the ladder or snake that starts there
 */
export function linkFrom(board, square) {
  return [...board.ladders, ...board.snakes].find((link) => link.from === square);
}

/**
 * @param {Table} table
 * @returns {Track[]} the counters that players keep an eye on
 */
export function tracksOf(table) {
  return table.modules.flatMap((rule) => rule.tracks?.(table) ?? []);
}

/**
 * @param {Table} table
 * @param {string} name
 */
export function trackOf(table, name) {
  return tracksOf(table).find((track) => track.name === name);
}

/** @param {Table} table */
export function offersChoices(table) {
  return table.modules.some((rule) => rule.chooses?.(table));
}

/**
 * @param {Table} table
 * @returns {Sentence[]} the rules of this game, in the order of a turn
 */
export function sentencesOf(table) {
  const all = table.modules.flatMap((rule) => rule.sentences(table)).flatMap((s) => s || []);
  return all.filter(({ replaces }) => !replaces)
    .map((sentence) => all.find(({ replaces }) => replaces === sentence.key) ?? sentence);
}
