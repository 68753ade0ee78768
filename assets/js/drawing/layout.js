// Where each square lies: inside a border, winding up from the bottom left unless placed one by one.

/** @import { Board } from "../engine/types.js" */
/** @import { Point } from "./paint.js" */
import { run } from "../engine/moves.js";
import { stageOf } from "../engine/table.js";
import { PAINT, paintNamed } from "./paint.js";

export const CELL = 75;
export const BORDER = 25;
/** The unpainted cotton of a chart. */
export const CLOTH = "#f4e6c3";

const CHEQUERS = {
  cloth: [PAINT.ochre, PAINT.sage, "#f3d98b", PAINT.rose],
  lithograph: ["#f4e9cd", "#c9d8c5", "#f4e9cd", "#ecc9b8"],
};

/** @param {Board} board */
export function sizeOf(board) {
  const cells = Object.values(board.cells ?? {});
  const [columns, rows] = cells.length
    ? [0, 1].map((axis) => 1 + Math.max(...cells.map((cell) => cell?.[axis] ?? 0)))
    : [board.columns, Math.ceil(board.squares / board.columns) + Number(Boolean(board.crown))];
  return { rows, columns, width: columns * CELL + 2 * BORDER, height: rows * CELL + 2 * BORDER };
}

/**
 * @param {Board} board
 * @returns {number[]} those that are drawn
 */
export function squaresOf(board) {
  return board.cells ? Object.keys(board.cells).map(Number) : run(0, board.squares);
}

/**
 * @param {Board} board
 * @param {number} square
 * @returns {Point} its column and row, from the top left; what is below the first lies under it
 */
export function cellOf(board, square) {
  const placed = board.cells?.[square];
  if (placed) return placed;
  const { rows, columns } = sizeOf(board);
  if (square > (board.finishAbove ?? square)) return [(square - 1) % columns, 0];
  if (!square || board.cells) return [cellOf(board, squaresOf(board)[0])[0], rows];
  const [up, along] = [Math.floor((square - 1) / columns), (square - 1) % columns];
  return [up % 2 ? columns - 1 - along : along, rows - 1 - up];
}

/**
 * @param {Board} board
 * @param {Point} cell
 * @returns {number | null}
 */
export function squareAt(board, [column, row]) {
  if (board.cells) {
    for (const square in board.cells) {
      const at = board.cells[square];
      if (at?.[0] === column && at[1] === row) return Number(square);
    }
    return null;
  }
  const { rows, columns } = sizeOf(board);
  const up = rows - 1 - row;
  const square = up * columns + (up % 2 ? columns - column : column + 1);
  const inside = column >= 0 && column < columns && up >= 0 && square <= board.squares;
  return inside ? square : null;
}

/**
 * @param {Point} point in squares from the top left
 * @returns {Point} in the units of the drawings
 */
export function onCloth([x, y]) {
  return [BORDER + x * CELL, BORDER + y * CELL];
}

/**
 * The goal over a crescent is open sky, with no ground or rule of its own.
 * @param {Board} board
 * @param {number} square
 */
export function isOpenSky(board, square) {
  return board.crown === "crescent" && square === board.goal;
}

/**
 * @param {Board} board
 * @param {number} square
 */
export function groundOf(board, square) {
  const stage = stageOf(board, square);
  if (square === board.goal) return PAINT.pearl;
  if (stage) return paintNamed(stage.ground);
  const [column, row] = cellOf(board, square);
  if (board.look === "chart") return column === cellOf(board, board.goal)[0] ? "#f3d98b" : CLOTH;
  return CHEQUERS[board.look][((column + row) % 2) + 2 * (row % 2)];
}
