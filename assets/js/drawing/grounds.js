// The coloured ground of every square, the lines ruled between them, and a lesson's finish line.

/** @import { Board } from "../engine/types.js" */
import { CELL, cellOf, groundOf, isOpenSky, onCloth, sizeOf, squaresOf } from "./layout.js";
import { PAINT, path, xy } from "./paint.js";

/**
 * @param {Board} board
 * @param {number} square
 */
export function boxOf(board, square) {
  return `M${xy(onCloth(cellOf(board, square)))}h${CELL}v${CELL}h${-CELL}z`;
}

/**
 * @param {Board} board
 * @param {number[]} [squares]
 */
export function drawGrounds(board, squares = squaresOf(board)) {
  /** @type {Map<string, string>} One shape for each colour, since every element slows the page. */
  const shapes = new Map();
  for (const square of squares) {
    if (isOpenSky(board, square)) continue;
    const ground = groundOf(board, square);
    shapes.set(ground, (shapes.get(ground) ?? "") + boxOf(board, square));
  }
  const ruled = board.look === "chart" ? PAINT.lac : PAINT.ink;
  return [...shapes].map(([ground, boxes]) => path(boxes, ground, ruled, 2)).join("");
}

/**
 * The top row of a lesson's board, where those who are through stand.
 * @param {Board} board
 */
export function drawFinish(board) {
  const across = sizeOf(board).columns * CELL;
  const side = CELL / 8;
  const checks = Array.from(
    { length: across / side },
    (_, at) => `M${xy(onCloth([at / 8, 0.75 + (at % 2) / 8]))}h${side}v${side}h${-side}z`,
  );
  return path(`M${xy(onCloth([0, 0]))}h${across}v${CELL}h${-across}z`, PAINT.pearl, PAINT.ink, 2) +
    path(checks.join(""), PAINT.ink);
}
