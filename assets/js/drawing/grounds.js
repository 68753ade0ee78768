// The coloured ground of every square, and the lines ruled between them.

/** @import { Board } from "../engine/types.js" */
import { CELL, cellOf, groundOf, onCloth } from "./layout.js";
import { PAINT, path, xy } from "./paint.js";

/** @param {Board} board */
export function drawGrounds(board) {
  /** @type {Map<string, string>} One shape for each colour, since every element slows the page. */
  const shapes = new Map();
  for (let square = 1; square <= board.squares; square++) {
    const ground = groundOf(board, square);
    const box = `M${xy(onCloth(cellOf(board, square)))}h${CELL}v${CELL}h${-CELL}z`;
    shapes.set(ground, (shapes.get(ground) ?? "") + box);
  }
  return [...shapes].map(([ground, boxes]) => path(boxes, ground, PAINT.ink, 2)).join("");
}
