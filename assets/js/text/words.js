// The page's own words in any language: whole messages with named values, numerals and lists.

/** @import { Language, Text } from "../engine/types.js" */
import { controlsOf, factsOf, offeredLanguages } from "./languages.js";

/** @typedef {Record<string, string | number>} Values */

/** @type {Map<string, Language>} What had to be given in another language than was asked for. */
export const borrowed = new Map();

export class Words {
  #strings;

  /**
   * @param {Record<string, Text>} strings
   * @param {Language} chosen any tag
   * @param {boolean} [gentle] for a young child
   */
  constructor(strings, chosen, gentle = false) {
    this.gentle = gentle;
    this.#strings = strings;
    /** The reader's language, in which `pick` looks first. */
    this.chosen = chosen;
    /** The language of the messages, which differs if there are none in the reader's. */
    this.lang = controlsOf(chosen);
  }

  /** @param {Language} lang */
  in(lang) {
    return new Words(this.#strings, lang, this.gentle);
  }

  /** The language that is shown beside this one. On a page with only one, it is the same. */
  get other() {
    return offeredLanguages().find((tag) => tag !== this.chosen) ?? this.chosen;
  }

  /**
   * Whether a text reads differently in the other language.
   * @param {Text | null | undefined} text
   */
  hasBoth(text) {
    return Boolean(text?.[this.other]) && this.langOf(text) !== this.other;
  }

  /**
   * A message, with its "-one" form if it has one and `count` is 1. Given no values it is no
   * template, so a site's title keeps its braces.
   * @param {string} key
   * @param {Values} [values] numbers are written in this language's digits
   */
  t(key, values) {
    if (!values) return this.pick(this.#message(key));
    const lang = this.langOf(this.#form(key, values.count));
    const parts = withSingleStops(this.parts(key, values).map(String));
    const whole = parts.map((part, at) => at % 2 ? isolated(part, lang) : part).join("");
    return this.#noted(whole, lang);
  }

  /**
   * A message in pieces, so that a value may be a link or carry a language of its own.
   * @template [T=never]
   * @param {string} key
   * @param {Record<string, string | number | T>} values
   * @returns {(string | T)[]}
   */
  parts(key, values) {
    const form = this.#form(key, values.count);
    return this.pick(form).split(/\{(\w+)\}/).map((piece, at) => {
      const value = at % 2 ? values[piece] : this.#noted(piece, this.langOf(form));
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /**
   * "key-one" is for exactly one. A translation may add "key#few" and the other plurals of `Intl`.
   * @param {string} key
   * @param {unknown} count
   */
  #form(key, count) {
    const one = this.#strings[`${key}-one`];
    if (!one || typeof count !== "number") return this.#message(key);
    if (count === 1) return one;
    const plural = this.#strings[`${key}#${factsOf(this.lang).plural(count)}`];
    return plural?.[this.lang] ? plural : this.#message(key);
  }

  /** @param {string} key */
  #message(key) {
    if (!this.#strings[key]) throw new RangeError(`There is no message "${key}".`);
    return this.#strings[key];
  }

  /**
   * @param {string} words
   * @param {Language} lang
   */
  #noted(words, lang) {
    if (lang === this.lang) return words;
    // A name such as "Lobha, greed" is also shown in halves.
    for (const each of [words, ...words.length < 80 ? words.split(", ") : []]) {
      if (/\p{L}/u.test(each)) borrowed.set(each.trim(), lang);
    }
    return words;
  }

  /** @param {number | string} value */
  number(value) {
    const { numerals } = factsOf(this.lang);
    return String(value).replace(/\d/g, (digit) => numerals[+digit]);
  }

  /** @param {Date} date */
  date(date) {
    const { locale, digits: numberingSystem } = factsOf(this.lang);
    return date.toLocaleDateString(locale, { dateStyle: "medium", numberingSystem });
  }

  /** @param {string[]} items joined as "a, b and c" */
  list(items) {
    const apart = items.map((item) => isolated(item, this.lang));
    return new Intl.ListFormat(factsOf(this.lang).locale).format(apart);
  }

  /** @param {Language} lang named in this language */
  nameOf(lang) {
    const names = new Intl.DisplayNames(this.lang, { type: "language", fallback: "none" });
    return (lang !== this.lang && names.of(lang)) || factsOf(lang).name;
  }

  /**
   * A text in the reader's language, or else in the best that it has.
   * @param {Text | null | undefined} text
   */
  pick(text) {
    const lang = this.langOf(text);
    return this.#noted(text?.[lang] ?? "", lang);
  }

  /**
   * @param {Text | null | undefined} text
   * @returns {Language}
   */
  langOf(text) {
    if (text?.[this.chosen] !== undefined) return this.chosen;
    return !text || text[this.lang] !== undefined ? this.lang : Object.keys(text)[0] ?? this.lang;
  }
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * A name that runs the other way is fenced off, or it would drag the numbers beside it along.
 * @param {string} value
 * @param {Language} lang of the sentence
 */
function isolated(value, lang) {
  const against = factsOf(lang).direction === "rtl"
    ? /\p{L}/u.test(value) && !RIGHT_TO_LEFT.test(value)
    : RIGHT_TO_LEFT.test(value);
  return against ? `\u2068${value}\u2069` : value;
}

/**
 * A title that ends in its own mark takes no full stop as well.
 * @template {string | Node} T
 * @param {T[]} parts
 */
export function withSingleStops(parts) {
  return parts.map((part, at) => {
    const before = parts[at - 1] ?? "";
    const marked = /[?!؟]$/.test(typeof before === "string" ? before : before.textContent ?? "");
    return marked && typeof part === "string" ? part.replace(/^[.।۔]/, "") : part;
  });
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
