// How many times, for the account of a life.

/** @import { Words } from "./words.js" */

/**
 * @param {Words} words
 * @param {number} count
 */
export function timesOf(words, count) {
  return words.t(`lives.${{ 2: "twice", 3: "thrice" }[count] ?? "times"}`, { count });
}
