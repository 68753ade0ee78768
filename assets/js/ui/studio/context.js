// What each part of the studio is handed.

/** @import { Page } from "../page.js" */
/** @import { Signal } from "../../app/signal.js" */
/** @import { Kit } from "../../app/studio/draft.js" */
/** @import { Fault } from "../../app/studio/faults.js" */
/** @import { Workshop } from "../../app/studio/workshop.js" */
/** @import { readCore } from "../../platform/payload.js" */
/** @import { Words } from "../../text/words.js" */

/** @typedef {{page: Page, core: ReturnType<typeof readCore>, kit: Kit}} Host The page that holds the studio. */

/**
 * It is made afresh for each language, and what follows `changed` goes with the old one.
 * @typedef {object} Parts
 * @property {Workshop} shop
 * @property {Words} words
 * @property {Signal} changed the draft, or which square is open
 * @property {number} square the one whose card is open, or 0
 * @property {(square: number) => void} open
 * @property {Fault[]} faults
 */

/** @typedef {Host & Parts} Studio */
