// Small phrases that the account of a life is built with: lists, and how many times.

/** @import { Words } from "./words.js" */

/**
 * @param {Words} words
 * @param {string[]} items
 */
export function listOf(words, items) {
  if (items.length < 2) return items.join("");
  return words.t("lives.and", {
    first: items.slice(0, -1).join(", "),
    last: items[items.length - 1],
  });
}

/**
 * @param {Words} words
 * @param {number} count
 */
export function timesOf(words, count) {
  return words.t(`lives.${{ 2: "twice", 3: "thrice" }[count] ?? "times"}`, { count });
}
