// Reaching into a card's text without changing what it says.

/** @import { Language } from "../../engine/types.js" */

/** What is shown beside the text, and is no part of it. */
const ASIDES = ".romanised, .gloss, .unseen";

/**
 * @param {Element} within
 * @returns {Text[]}
 */
export function textNodes(within) {
  /** @type {Text[]} */
  const nodes = [];
  for (let node = within.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) nodes.push(node);
    else if (node instanceof Element && !node.matches(ASIDES)) nodes.push(...textNodes(node));
  }
  return nodes;
}

/**
 * @param {Node} node
 * @returns {Language | null} null for a Sanskrit quotation
 */
export function languageOf(node) {
  const marked = node.parentElement?.closest("[lang]");
  return marked?.matches(".iast, .devanagari") ? null : marked?.getAttribute("lang") || null;
}

/**
 * Moves part of a text node into an element, in the same place.
 * @template {Element} E
 * @param {Text} node keeps the text before `start`
 * @param {number} start
 * @param {number} end
 * @param {E} wrapper
 */
export function wrap(node, start, end, wrapper) {
  const part = node.splitText(start);
  if (end - start < part.length) part.splitText(end - start);
  part.replaceWith(wrapper);
  wrapper.append(part);
  return wrapper;
}
