// What there is to read aloud on the open card, a sentence at a time, and the mark that follows it.

/** @import { Language } from "../../engine/types.js" */
import { sentencesIn } from "../../text/sentences.js";
import { h } from "../shared/dom.js";
import { languageOf, textNodes, wrap } from "./text-nodes.js";

/** @typedef {{block: Element, start: number, end: number, text: string, lang: Language}} Sentence */

const BLOCKS = "h2, h4, .rubric, .prose, .prose :is(p, li), .leaf-ending > p, p.second > *";

/**
 * The titles and prose now shown. Links, lists of sources and buttons are left out.
 * @param {Element} body
 * @returns {Sentence[]}
 */
export function sentencesOn(body) {
  return [...body.querySelectorAll(BLOCKS)].flatMap((block) => {
    const nodes = ownText(block);
    const lang = nodes.length && !block.closest(".gloss") && languageOf(nodes[0]);
    const headsAList = block.matches("h3") && block.nextElementSibling?.matches("ul");
    // The lowered sheet keeps some headings for screen readers alone.
    const unseen = block.matches("h3") && getComputedStyle(block).clipPath !== "none";
    if (!lang || headsAList || unseen) return [];
    const text = nodes.map((node) => node.data).join("");
    return sentencesIn(text).map(([start, end]) => {
      return { block, start, end, lang, text: text.slice(start, end) };
    });
  });
}

/**
 * @param {Sentence} sentence
 * @returns {HTMLElement[]} the marks that now cover it
 */
export function highlight({ block, start, end }) {
  let passed = 0;
  return ownText(block).flatMap((node) => {
    const [from, to] = [Math.max(0, start - passed), Math.min(node.length, end - passed)];
    passed += node.length;
    return from < to ? wrap(node, from, to, h("mark", { class: "spoken" })) : [];
  });
}

/** @param {HTMLElement[]} marks */
export function unhighlight(marks) {
  for (const mark of marks) {
    const parent = mark.parentNode;
    mark.replaceWith(...mark.childNodes);
    parent?.normalize();
  }
}

/** @param {Element} block */
function ownText(block) {
  return textNodes(block).filter((node) => node.parentElement?.closest(BLOCKS) === block);
}
