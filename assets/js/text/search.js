// Finds names and stories however they are typed: in either script, with or without their marks.

/** @import { Entry } from "../app/book.js" */
/** @import { Shelved } from "../app/shelf.js" */
/** @import { Text } from "../engine/types.js" */
import { toLatinDigits } from "../app/address.js";
import { asPrinted, letterForLetter } from "./devanagari.js";
import { sentencesIn } from "./sentences.js";

/** A passage such as 6.13 is one word. */
const WORD = /\p{N}+(?:\.\p{N}+)*|[\p{L}\p{M}\u200c\u200d]+/gu;
/** A shorter run of Sanskrit would be found inside almost any verse. */
const SHORTEST_IN_VERSE = 6;

/**
 * @typedef {object} Found
 * @property {Shelved} shelved
 * @property {string} sentence the one that best shows why, or "" if a name or the title does
 * @property {string} lang that sentence's
 */

/**
 * Brings "Śvetaketu", "Shvetaketu" and "svetaketu" to one form, and likewise सांख्य and साङ्ख्य.
 * @param {string} text
 */
function fold(text) {
  return unmarked(text).replace(/[^\p{L}\p{M}\p{N}]/gu, "")
    .replace(/([sc])h+/g, "$1").replace(/w/g, "v").replace(/ee/g, "i").replace(/oo/g, "u")
    .replace(/([aiu])\1/g, "$1").replace(/m(?=[kg])/g, "n");
}

/**
 * Enough for prose, in which "sleep" must not find "slip".
 * @param {string} text
 */
function unmarked(text) {
  return toLatinDigits(text).normalize("NFD").toLowerCase()
    .replace(/[\u0300-\u036f\u093c\u200c\u200d]/g, "")
    .replace(/[ङञणनम]\u094d(?=[क-भ])|\u0901/g, "\u0902");
}

/**
 * Each word after a space, so that a search can ask for the start of one.
 * @param {string} text
 */
function spaced(text) {
  return ` ${unmarked(text).match(WORD)?.join(" ") ?? ""}`;
}

/** @param {string} typed */
function wordsOf(typed) {
  return unmarked(typed).match(WORD) ?? [];
}

/** @param {string} typed */
function withoutMarkup(typed) {
  return typed.replaceAll("*", "");
}

/** @param {Entry} entry */
function namesOf({ name, aliases = {}, iast = "" }) {
  const called = [...Object.values(name), ...Object.values(aliases).flatMap((some) => some ?? [])];
  return [iast, iast.replaceAll("ṛ", "ri"), ...called];
}

/**
 * By any form of its name. A word is also found by what it means: "anger" finds krodha.
 * @param {string} id
 * @param {Entry} entry
 * @param {string} typed
 */
export function entryMatches(id, entry, typed) {
  const wanted = fold(typed);
  if (!wanted) return false;
  if ([id, ...namesOf(entry)].some((form) => fold(form).includes(wanted))) return true;
  return entry.kind === "words" &&
    spaced(withoutMarkup(Object.values(entry.text).join(" "))).includes(spaced(typed));
}

/**
 * Where in a sentence the typed words are.
 * @param {string} sentence
 * @param {string} typed
 * @returns {[number, number][]} each one's start and end
 */
export function matchesIn(sentence, typed) {
  const wanted = wordsOf(typed);
  return [...sentence.matchAll(WORD)]
    .filter(([word]) => wanted.some((start) => unmarked(word).startsWith(start)))
    .map((found) => [found.index, found.index + found[0].length]);
}

/** One card, made ready to search. */
class Searchable {
  /**
   * @param {Shelved} shelved
   * @param {Record<string, Entry>} codex
   */
  constructor(shelved, codex) {
    const { board, id, card } = shelved;
    const { quote, voices, sources } = card;
    const story = [card.lead, card.moment, card.mirror, quote?.gloss, card.child, card.question];
    const talk = [card.dispute, ...voices.map(({ text }) => text), card.note];
    const sanskrit = quote?.words?.flatMap(({ iast }) => [iast, letterForLetter(iast)]) ?? [];
    const cited = sources.flatMap(({ locator, cite }) => [locator, ...Object.values(cite ?? {})]);
    const inEvery = (/** @type {(Text | undefined)[]} */ texts) =>
      texts.flatMap((text) => Object.values(text ?? {})).map(withoutMarkup).join(" ");
    this.shelved = shelved;
    this.prose = [...story, ...talk];
    /** The most telling place first. */
    this.places = [
      Object.values(board.faces[id]?.title ?? {}).join(" "),
      inEvery(story),
      [inEvery(talk), quote?.iast, ...sanskrit, ...cited].join(" "),
    ].map(spaced);
    const names = card.entries.filter((each) => codex[each].kind !== "words")
      .flatMap((each) => namesOf(codex[each]));
    this.names = ` ${names.flatMap(wordsOf).map(fold).join(" ")}`;
    this.verse = quote ? `${fold(quote.iast)} ${fold(asPrinted(quote.iast))}` : "";
  }

  /**
   * @param {string[]} wanted
   * @returns {number} the lower the better, and Infinity unless every word is there
   */
  rank(wanted) {
    const run = fold(wanted.join(""));
    if (run.length >= SHORTEST_IN_VERSE && this.verse.includes(run)) return 0;
    const placeOf = (/** @type {string} */ words) => {
      const at = this.places.findIndex((place) => place.includes(` ${words}`));
      return at < 0 ? Infinity : at;
    };
    const apart = wanted.map((word) =>
      Math.min(placeOf(word), this.names.includes(` ${fold(word)}`) ? this.places.length : Infinity)
    );
    // Words found together count for more than the same words scattered.
    return Math.min(placeOf(wanted.join(" ")), this.places.length + Math.max(...apart));
  }

  /**
   * @param {string[]} wanted
   * @param {string} preferred the reader's language
   * @returns {Found}
   */
  found(wanted, preferred) {
    const run = fold(wanted.join(""));
    const { shelved } = this;
    if (run.length >= SHORTEST_IN_VERSE && this.verse.includes(run)) {
      return { shelved, sentence: shelved.card.quote?.iast ?? "", lang: "sa-Latn" };
    }
    let [best, most] = [{ sentence: "", lang: preferred }, 0];
    for (const [lang, typed] of this.prose.flatMap((text) => Object.entries(text ?? {}))) {
      const text = withoutMarkup(typed ?? "");
      for (const [start, end] of sentencesIn(text)) {
        const sentence = text.slice(start, end);
        const words = spaced(sentence);
        const hits = [...wanted, wanted.join(" ")].filter((each) => words.includes(` ${each}`));
        const score = hits.length && hits.length + (lang === preferred ? 0.5 : 0);
        if (score > most) [best, most] = [{ sentence, lang }, score];
      }
    }
    return { shelved, ...best };
  }
}

export class StorySearch {
  #cards;

  /**
   * @param {Shelved[]} shelf
   * @param {Record<string, Entry>} codex
   */
  constructor(shelf, codex) {
    this.#cards = shelf.map((shelved) => new Searchable(shelved, codex));
  }

  /**
   * The cards on which each typed word begins a word, in any language, the best first.
   * @param {string} typed
   * @param {string} lang the reader's
   * @param {number} most
   * @returns {{found: Found[], count: number}} count includes those beyond `most`
   */
  find(typed, lang, most) {
    const wanted = wordsOf(typed);
    const ranked = this.#cards.map((card) => ({ card, rank: card.rank(wanted) }))
      .filter(({ rank }) => wanted.length && rank < Infinity).sort((a, b) => a.rank - b.rank);
    const found = ranked.slice(0, most).map(({ card }) => card.found(wanted, lang));
    return { found, count: ranked.length };
  }
}
