// The name that is written in a square of a chart.

/** @import { Board, Text } from "../../engine/types.js" */
import { factsOf } from "../../text/languages.js";
import { h } from "./dom.js";

// In ems. A line is allowed more than its height, for the number above the name.
const LETTER = 0.54;
const SPACE = 0.3;
const LINE = 1.4;

/**
 * In the chart's own script where the card has it, whatever the page's language.
 * @param {Board} board
 * @param {number | string} id
 * @param {boolean} inRoman
 * @returns {{text: string, lang: string} | null}
 */
export function inscribed(board, id, inRoman) {
  const { title, roman } = board.faces[id] ?? {};
  if (board.look !== "chart" || !title) return null;
  const { text, lang, romanLang } = chartTitle(title);
  return inRoman && roman ? { text: roman, lang: romanLang } : { text, lang };
}

/** @param {Text} title as the chart has it: the first that is not in Roman letters, if any */
export function chartTitle(title) {
  const tags = Object.keys(title);
  const lang = tags.find((tag) => factsOf(tag).script !== "Latn") ?? tags[0];
  return { text: title[lang], lang, romanLang: `${factsOf(lang).language}-Latn` };
}

/**
 * @param {Board} board
 * @param {number | string} id
 * @param {boolean} inRoman
 */
export function inscription(board, id, inRoman) {
  const name = inscribed(board, id, inRoman);
  if (!name) return null;
  const element = h("span", { class: "inscription", lang: name.lang }, name.text);
  element.style.setProperty("--ems", String(emsAcross(name.text)));
  return element;
}

/**
 * The narrowest box, a little wider than tall, that holds a text. It is an estimate, since the
 * font may not have come.
 * @param {string} text
 */
export function emsAcross(text) {
  const widths = text.split(" ").map((word) => word.replace(/र्|्र|\p{Mn}/gu, "").length * LETTER);
  for (let across = Math.max(...widths);; across += 0.25) {
    let [lines, used] = [1, -SPACE];
    for (const width of widths) {
      used += SPACE + width;
      if (used > across + 0.01) [lines, used] = [lines + 1, width];
    }
    if (lines * LINE <= across) return across;
  }
}
