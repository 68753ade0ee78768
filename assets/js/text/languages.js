// The page's languages. `Intl` supplies whatever a language's file leaves out, so any tag will do.

/** @import { Facts } from "../engine/content-types.js" */
/** @import { Language } from "../engine/types.js" */

/**
 * @typedef {object} Languages
 * @property {Language[]} offered what the switch lists; the page opens in the first
 * @property {Record<Language, Language>} controls for each of those, the language of its messages
 * @property {Language} original the messages' own, on which they fall back
 * @property {Record<Language, Facts | undefined>} facts
 */

const RIGHT_TO_LEFT = /^(Adlm|Ara[bn]|Hebr|Mand|Nkoo|Rohg|Samr|Syrc|Thaa)$/;

/** @type {Languages} */
let page = { offered: [], controls: {}, original: "", facts: {} };
/** @type {Map<Language, ReturnType<typeof workOut>>} */
const known = new Map();

/** @param {Languages} languages */
export function useLanguages(languages) {
  page = languages;
  known.clear();
}

export function offeredLanguages() {
  return page.offered;
}

/**
 * The language of the buttons and rules for a reader of this one.
 * @param {Language} tag
 * @param {Language | null} [picked] for when the page has none in that language
 */
export function controlsOf(tag, picked = null) {
  if (page.controls[tag] && !picked) return page.controls[tag];
  const { language, script } = factsOf(tag);
  const carried = Object.values(page.controls);
  const fits = (/** @type {Language} */ each) =>
    each === language && factsOf(each).script === script;
  return carried.includes(tag) ? tag : carried.find(fits) ?? picked ?? (page.original || tag);
}

/** @param {Language} tag */
export function factsOf(tag) {
  const facts = known.get(tag) ?? workOut(tag);
  known.set(tag, facts);
  return facts;
}

/** @param {Language} tag */
function workOut(tag) {
  const { language, script = "" } = new Intl.Locale(tag).maximize();
  const given = page.facts[tag] ?? {};
  const locale = given.locale ?? tag;
  /** @type {Intl.PluralRules | undefined} */
  let plurals;
  /** @type {string[] | undefined} */
  let numerals;
  // Each of Intl's tables takes a while to open, so none is opened before it is wanted.
  return {
    ...given,
    language,
    script,
    locale,
    direction: given.direction ?? (RIGHT_TO_LEFT.test(script) ? "rtl" : "ltr"),
    get name() {
      return given.name ?? new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    },
    get numerals() {
      const style = { numberingSystem: given.digits, useGrouping: false };
      return numerals ??= [...new Intl.NumberFormat(locale, style).format(9876543210)].reverse();
    },
    plural: (/** @type {number} */ count) => (plurals ??= new Intl.PluralRules(tag)).select(count),
  };
}

/**
 * @param {string} typed
 * @returns {Language | null} in its usual letter case, or null if it is not a tag
 */
export function readTag(typed) {
  const tag = typed.trim().replaceAll("_", "-");
  try {
    return /^[a-z]{2,3}(-|$)/i.test(tag) ? Intl.getCanonicalLocales(tag)[0] : null;
  } catch {
    return null;
  }
}

/** Scripts that Unicode's own tables know by other names. */
const LETTERS = { Aran: "Arab", Hans: "Hani", Hant: "Hani", Jpan: "Hira", Kore: "Hang" };
/** @type {Map<string, RegExp>} */
const alphabets = new Map();

/** @param {string} script */
function alphabetOf(script) {
  let letters = alphabets.get(script);
  try {
    letters ??= new RegExp(`\\p{Script=${Object(LETTERS)[script] ?? script}}`, "u");
  } catch {
    letters = /$^/;
  }
  alphabets.set(script, letters);
  return letters;
}

/**
 * A script does not tell its language, so the reader's own is taken wherever it fits.
 * @param {string} typed
 * @param {Language} readers
 * @returns {Language} "und" if none of the page's languages is written so
 */
export function languageOfTyped(typed, readers) {
  const letter = /(?!\p{Script=Latin})\p{L}/u.exec(typed)?.[0] ?? /\p{L}/u.exec(typed)?.[0];
  if (!letter) return readers;
  return [readers, ...page.offered, page.original]
    .find((tag) => alphabetOf(factsOf(tag).script).test(letter)) ?? "und";
}
