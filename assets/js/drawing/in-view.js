// The part of a board that is drawn: all of it, or for a lesson only the squares in play.

/** @import { Board, State, Table } from "../engine/types.js" */
import { run } from "../engine/moves.js";

const COLUMNS = 5;

/** @type {WeakMap<Table, Map<number, Board>>} */
const views = new WeakMap();

/**
 * A lesson's squares lie under a finish line. Lower ones are added while a snake has left a token
 * among them.
 * @param {{table: Table, state: State, before: State[]}} game
 * @returns {Board} the same object for as long as the same squares are drawn
 */
export function boardInView({ table, state, before }) {
  const { board, finishAbove: last } = table;
  if (last === null) return board;
  const stageFirst = (board.stages.filter((stage) => stage.last < last).at(-1)?.last ?? 0) + 1;
  const standing = [state, ...before.slice(-1)].flatMap(({ players }) => players)
    .map(({ square }) => square || stageFirst);
  const below = Math.ceil(Math.max(0, stageFirst - Math.min(...standing)) / (2 * COLUMNS));
  const first = Math.max(1, stageFirst - 2 * COLUMNS * below);
  const known = views.get(table) ?? new Map();
  views.set(table, known);
  if (!known.has(first)) known.set(first, part(board, first, last));
  return known.get(first);
}

/**
 * @param {Board} board
 * @param {number} first
 * @param {number} last
 * @returns {Board}
 */
function part(board, first, last) {
  const squares = run(first - 1, last);
  const columns = Math.max(COLUMNS, Math.floor(Math.sqrt(squares.length)));
  const finish = last < board.goal;
  const bottom = Math.ceil(squares.length / columns) - Number(!finish);
  const cells = squares.map((square, at) => {
    const [up, along] = [Math.floor(at / columns), at % columns];
    return [square, [up % 2 ? columns - 1 - along : along, bottom - up]];
  });
  const within = (/** @type {Board["snakes"]} */ links) =>
    links.filter(({ from }) => squares.includes(from)).map(({ route: _, ...link }) => link);
  return {
    ...board,
    columns,
    cells: Object.fromEntries(cells),
    ladders: within(board.ladders),
    snakes: within(board.snakes),
    ...(finish && { finishAbove: last }),
  };
}
