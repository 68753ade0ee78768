// Where each square lies: winding upward from the bottom left, inside a border.

/** @import { Board } from "../engine/types.js" */
/** @import { Point } from "./paint.js" */
import { stageOf } from "../engine/table.js";
import { PAINT, paintNamed } from "./paint.js";

export const CELL = 75;
export const BORDER = 25;

const CHEQUERS = {
  cloth: [PAINT.ochre, PAINT.sage, "#f3d98b", PAINT.rose],
  lithograph: ["#f4e9cd", "#c9d8c5", "#f4e9cd", "#ecc9b8"],
};

/** @param {Board} board */
export function sizeOf({ squares, columns }) {
  const rows = Math.ceil(squares / columns);
  return { rows, columns, width: columns * CELL + 2 * BORDER, height: rows * CELL + 2 * BORDER };
}

/**
 * @param {Board} board
 * @param {number} square
 * @returns {Point} its column and row, from the top left
 */
export function cellOf(board, square) {
  const { rows, columns } = sizeOf(board);
  const [up, along] = [Math.floor((square - 1) / columns), (square - 1) % columns];
  return [up % 2 ? columns - 1 - along : along, rows - 1 - up];
}

/**
 * @param {Board} board
 * @param {Point} cell
 * @returns {number | null}
 */
export function squareAt(board, [column, row]) {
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
 * @param {Board} board
 * @param {number} square
 */
export function groundOf(board, square) {
  const stage = stageOf(board, square);
  if (square === board.goal) return PAINT.pearl;
  if (stage) return paintNamed(stage.ground);
  const [column, row] = cellOf(board, square);
  return CHEQUERS[board.look][((column + row) % 2) + 2 * (row % 2)];
}
