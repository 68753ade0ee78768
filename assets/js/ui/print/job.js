// What is to be printed, and on what.

/** @import { Table } from "../../engine/types.js" */
/** @import { Book } from "../../app/book.js" */
/** @import { Falls } from "../../drawing/routes.js" */
/** @import { Words } from "../../text/words.js" */

/**
 * Millimetres inside the 13 mm margins that 91-print-set.css gives each paper, less a hair so
 * that rounding never spills a sheet onto a second page.
 */
export const PAPERS = {
  a4: { width: 183, height: 270 },
  a3: { width: 270, height: 393 },
  letter: { width: 189, height: 252 },
};

/**
 * @typedef {object} Job
 * @property {Table} table
 * @property {Book} book
 * @property {Words} words
 * @property {Falls} falls
 * @property {{width: number, height: number}} room on one page, in millimetres
 * @property {boolean} outline line drawings in black, to save ink
 */
