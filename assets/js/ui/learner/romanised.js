// Sets each Hindi word's Roman spelling under it. A screen reader hears only the Hindi.

/** @import { Exceptions } from "../../text/romanise.js" */
import { factsOf } from "../../text/languages.js";
import { HINDI_WORD, romanise } from "../../text/romanise.js";
import { h } from "../shared/dom.js";
import { languageOf, textNodes } from "./text-nodes.js";

const PASSAGES =
  ".prose, .rubric, h4, p.second, .leaf-ending > p, .leaf-rarity p, .leaf-leaning > p, .life-tallies dt";
const WORD_OR_NUMBER = new RegExp(`${HINDI_WORD.source}|[०-९]+`, "g");
const FOR_THE_EYE = { class: "romanised", "aria-hidden": "true" };
/** @type {Map<string, string>} Most of a card's words have been met before. */
const spellings = new Map();

/**
 * @param {Element} within
 * @param {Exceptions} exceptions
 */
export function addRomanised(within, exceptions) {
  for (const node of [...within.querySelectorAll(PASSAGES)].flatMap(textNodes)) {
    const lang = romanisedLanguageOf(node);
    if (!lang) continue;
    // Not <ruby>, which Chrome spaces out and breaks between a letter and its vowel sign.
    const blank = h("span", { class: "word" }, h("span", { lang, ...FOR_THE_EYE }));
    node.replaceWith(
      ...node.data.split(/(\s+)/).map((piece) => {
        const spelt = spellings.get(piece) ??
          piece.match(WORD_OR_NUMBER)?.map((word) => romanise(word, exceptions)).join("-");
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
    const lang = textNodes(title).map(romanisedLanguageOf).find(Boolean);
    if (lang) title.after(h("p", { lang, ...FOR_THE_EYE }, romanise(text, exceptions)));
  }
}

/**
 * Another language in the same script is spoken by other rules, and is left alone.
 * @param {Text} node
 * @returns {string | null} the tag of its Roman spelling, if it can have one
 */
export function romanisedLanguageOf(node) {
  const lang = languageOf(node);
  const spelt = lang && factsOf(lang).romanise && node.data.search(WORD_OR_NUMBER) >= 0;
  return spelt ? `${factsOf(lang).language}-Latn` : null;
}
