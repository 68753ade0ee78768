// Sets each Hindi word's Roman spelling under it. A screen reader hears only the Hindi.

/** @import { Exceptions } from "../../text/romanise.js" */
import { HINDI_WORD, romanise } from "../../text/romanise.js";
import { h } from "../shared/dom.js";
import { textNodes } from "./text-nodes.js";

const PASSAGES = ".prose, .rubric, h4, p.second, .leaf-ending > p";
const FOR_THE_EYE = { lang: "hi-Latn", "aria-hidden": "true" };

/**
 * @param {Element} within
 * @param {Exceptions} exceptions
 */
export function addRomanised(within, exceptions) {
  const blank = h("ruby", {}, h("rt", FOR_THE_EYE));
  for (const node of [...within.querySelectorAll(PASSAGES)].flatMap(textNodes)) {
    const pieces = node.data.split(new RegExp(`(${HINDI_WORD.source})`));
    if (pieces.length === 1) continue;
    node.replaceWith(...pieces.map((piece, at) => {
      if (at % 2 === 0) return piece;
      const ruby = /** @type {Element} */ (blank.cloneNode(true));
      ruby.children[0].append(romanise(piece, exceptions));
      ruby.prepend(piece);
      return ruby;
    }));
  }
  // A title's goes after it, since the title's own text names the card elsewhere.
  for (const title of within.querySelectorAll("h2")) {
    const text = title.textContent ?? "";
    if (text.search(HINDI_WORD) < 0) continue;
    title.after(h("p", { class: "romanised", ...FOR_THE_EYE }, romanise(text, exceptions)));
  }
}
