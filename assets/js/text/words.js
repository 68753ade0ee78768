// The page's own words in either language: whole messages with named values, and numerals.

/** @import { Language, Text } from "../engine/types.js" */

/** @typedef {Record<string, string | number>} Values */

/** Each in its own script, whatever the language of the page. */
export const LANGUAGE_NAMES = { en: "English", hi: "हिंदी" };

export class Words {
  #strings;

  /**
   * @param {Record<string, Text>} strings
   * @param {Language} lang
   */
  constructor(strings, lang) {
    this.#strings = strings;
    this.lang = lang;
  }

  /** @param {Language} lang */
  in(lang) {
    return new Words(this.#strings, lang);
  }

  /** @returns {Language} */
  get other() {
    return this.lang === "en" ? "hi" : "en";
  }

  /**
   * A message, with its "-one" form if it has one and `count` is 1.
   * @param {string} key
   * @param {Values} [values] numbers are written in this language's digits
   */
  t(key, values = {}) {
    return this.parts(key, values).join("");
  }

  /**
   * A message in pieces, so that a value may be a link or carry a language of its own.
   * @template [T=never]
   * @param {string} key
   * @param {Record<string, string | number | T>} values
   * @returns {(string | T)[]}
   */
  parts(key, values) {
    const message = (values.count === 1 && this.#strings[`${key}-one`]) || this.#strings[key];
    if (!message) throw new RangeError(`There is no message "${key}".`);
    return this.pick(message).split(/\{(\w+)\}/).map((piece, at) => {
      const value = at % 2 ? values[piece] : piece;
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** @param {number | string} value */
  number(value) {
    const digits = String(value);
    return this.lang === "hi" ? digits.replace(/\d/g, (digit) => "०१२३४५६७८९"[+digit]) : digits;
  }

  /**
   * A teacher's board may be written in one language, which then stands for both.
   * @param {Text | null | undefined} text
   */
  pick(text) {
    return text?.[this.langOf(text)] ?? "";
  }

  /** @param {Text | null | undefined} text */
  langOf(text) {
    return text?.[this.lang] === undefined && text?.[this.other] ? this.other : this.lang;
  }
}

/**
 * The language of something typed, going by its script.
 * @param {string} typed
 * @returns {Language}
 */
export function scriptOf(typed) {
  return /[\u0900-\u097f]/.test(typed) ? "hi" : "en";
}

/**
 * @param {string} text
 * @param {number} most
 * @returns {string} at most that many letters as a reader counts them, with no conjunct cut
 */
export function firstGraphemes(text, most) {
  const letters = "Segmenter" in Intl
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : text.match(/\P{M}(?:\u094d\P{M}|\p{M})*/gu) ?? [];
  return letters.slice(0, most).join("");
}
