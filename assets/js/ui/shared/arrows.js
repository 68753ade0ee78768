// Where each arrow key leads on a board, which does not mirror: so many columns and rows on.

/** @import { Point } from "../../drawing/paint.js" */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
