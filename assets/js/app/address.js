// What an address asks for: its query, and the card or Codex entry in its fragment.

/** @import { Language } from "../engine/types.js" */
import { isDate } from "../engine/rules/daily.js";
import { MAX_SEED } from "../rng.js";
import { PREFERENCES } from "./preferences.js";

/**
 * @typedef {object} Address
 * @property {Language} [lang]
 * @property {"story" | "school" | "scholar"} [depth]
 * @property {number} [seed]
 * @property {string} [game]
 * @property {string} [daily]
 */

/** @typedef {{kind: "card" | "entry", id: string}} Leaf */

/**
 * @param {string} search
 * @param {string[]} games
 * @param {boolean} hasDaily whether one of them has a life a day
 * @param {Language[]} languages
 * @returns {{address: Address, unknown: string[]}} unknown holds each "name=value" not understood
 */
export function readQuery(search, games, hasDaily, languages) {
  /** @type {Map<string, readonly string[]>} */
  const choices = new Map([["game", games]]);
  choices.set("lang", languages).set("depth", PREFERENCES.depth);
  /** @type {Record<string, string | number>} */
  const address = {};
  const unknown = [];
  for (const [name, written] of new URLSearchParams(search)) {
    const value = written.trim().toLowerCase().normalize();
    const seed = name === "seed" ? readSeed(value) : null;
    const choice = choices.get(name)?.find((each) => each.toLowerCase() === value);
    if (seed !== null) address.seed = seed;
    else if (name === "daily" && hasDaily && isDate(toLatinDigits(value))) {
      address.daily = toLatinDigits(value);
    } else if (choice) address[name] = choice;
    else if (name === "seed" || name === "daily" || choices.has(name)) {
      unknown.push(`${name}=${written}`);
    }
  }
  return { address, unknown };
}

/**
 * @param {string} written in either script's digits
 * @returns {number | null}
 */
export function readSeed(written) {
  const digits = toLatinDigits(written.trim());
  return /^\d+$/.test(digits) && Number(digits) <= MAX_SEED ? Number(digits) : null;
}

/**
 * @param {string} hash
 * @returns {Leaf | null}
 */
export function readFragment(hash) {
  const [, kind, written] = /^#(sq|codex)\/(.*)$/i.exec(hash) ?? [];
  if (!kind) return null;
  const id = toLatinDigits(decode(written)).toLowerCase().normalize().replace(/^0+(?=\d)/, "");
  return { kind: kind.toLowerCase() === "sq" ? "card" : "entry", id };
}

/** @param {Leaf} leaf */
export function writeFragment({ kind, id }) {
  return `#${kind === "card" ? "sq" : "codex"}/${encodeURIComponent(id)}`;
}

/** @param {string} written */
function decode(written) {
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

/** @param {string} text */
export function toLatinDigits(text) {
  return text.replace(/[०-९]/g, (digit) => String("०१२३४५६७८९".indexOf(digit)));
}
