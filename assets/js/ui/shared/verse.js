// Sanskrit in both scripts, the reader's own first, and a quotation word by word.

/** @import { Quote } from "../../engine/content-types.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Child } from "./dom.js" */
import { asPrinted, letterForLetter } from "../../text/devanagari.js";
import { factsOf } from "../../text/languages.js";
import { h, named } from "./dom.js";

/**
 * @param {Words} words
 * @param {string} iast
 * @param {(iast: string) => string} toDevanagari
 */
export function inBothScripts(words, iast, toDevanagari = letterForLetter) {
  const both = [
    h("span", { class: "iast", lang: "sa-Latn" }, iast),
    h("span", { class: "devanagari", lang: "sa-Deva" }, toDevanagari(iast)),
  ];
  return factsOf(words.lang).script === "Deva" ? both.reverse() : both;
}

/**
 * @param {Words} words
 * @param {Quote} quote
 * @param {Child | Child[]} meaning its gloss, as the place shows prose
 */
export function verse(words, quote, meaning) {
  const glossed = quote.words?.map(({ iast, gloss }) =>
    h("div", {}, h("dt", {}, inBothScripts(words, iast)), h("dd", {}, named(words, gloss)))
  );
  return h(
    "div",
    { class: "verse" },
    h("blockquote", {}, h("p", {}, inBothScripts(words, quote.iast, asPrinted)), meaning),
    glossed && [
      h("p", { class: "verse-caption" }, words.t("codex.word-by-word")),
      h("dl", { class: "word-by-word" }, glossed),
    ],
  );
}
