// The pieces that a folio is made of: palm leaves, their rubrics, and passages of prose.

/** @import { Page } from "../page.js" */
/** @import { Text } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Child } from "./dom.js" */
import { h, prose } from "./dom.js";

/**
 * @param {string} name
 * @param {string} rubric its small red heading, if any
 * @param {(Child | Child[])[]} children
 */
export function leaf(name, rubric, ...children) {
  const heading = rubric && h("h3", { class: "rubric" }, rubric);
  return h("div", { class: `leaf leaf-${name}` }, heading, ...children);
}

/**
 * A paragraph, followed by the same in the other language for a reader who asked for both.
 * @param {Page} page
 * @param {Words} words
 * @param {Text | undefined} text
 * @param {string} [className]
 */
export function passage({ preferences }, words, text, className = "") {
  const both = preferences.get("both") && words.hasBoth(text);
  return [
    prose(words, text, className),
    both ? prose(words.in(words.other), text, `${className} second`) : null,
  ];
}
