// Sets each Hindi word's Roman spelling under it. A screen reader hears only the Hindi.

/** @import { Exceptions } from "../../text/romanise.js" */
import { HINDI_WORD, romanise } from "../../text/romanise.js";
import { scriptOf } from "../../text/words.js";
import { h } from "../shared/dom.js";
import { textNodes } from "./text-nodes.js";

const PASSAGES = ".prose, .rubric, h4, p.second, .leaf-ending > p";
const FOR_THE_EYE = { lang: "hi-Latn", "aria-hidden": "true" };
/** @type {Map<string, string>} Most of a card's words have been met before. */
const spellings = new Map();

/**
 * @param {Element} within
 * @param {Exceptions} exceptions
 */
export function addRomanised(within, exceptions) {
  // Not <ruby>, which Chrome spaces out and breaks between a letter and its vowel sign.
  const blank = h("span", { class: "word" }, h("span", { class: "romanised", ...FOR_THE_EYE }));
  for (const node of [...within.querySelectorAll(PASSAGES)].flatMap(textNodes)) {
    if (scriptOf(node.data) !== "hi") continue;
    node.replaceWith(
      ...node.data.split(/(\s+)/).map((piece) => {
        const spelt = spellings.get(piece) ??
          piece.match(HINDI_WORD)?.map((word) => romanise(word, exceptions)).join("-");
        if (!spelt) return piece;
        spellings.set(piece, spelt);
        const word = /** @type {Element} */ (blank.cloneNode(true));
        word.children[0].append(spelt);
        word.prepend(piece);
        return word;
      }),
    );
  }
  // A title's goes after it, since the title's own text names the card elsewhere.
  for (const title of within.querySelectorAll("h2")) {
    const text = title.textContent ?? "";
    if (scriptOf(text) !== "hi") continue;
    title.after(h("p", { class: "romanised", ...FOR_THE_EYE }, romanise(text, exceptions)));
  }
}
