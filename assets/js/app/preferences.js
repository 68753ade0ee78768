// What each reader has chosen, remembered between visits.

/** @import { Format, Store } from "./stored/store.js" */
import { Signal } from "./signal.js";

const OFF = /** @type {const} */ ([false, true]);
const ON = /** @type {const} */ ([true, false]);

/** The values that each may take, its default first. */
export const PREFERENCES = /** @type {const} */ ({
  depth: ["school", "story", "scholar"],
  both: OFF,
  landingCards: ON,
  chance: OFF,
  theme: ["auto", "light", "dark"],
  quality: ["auto", "high", "low"],
  muted: OFF,
  drone: ON,
  shortcuts: ON,
  snakes: OFF,
  hidePieces: OFF,
  mode: ["usual", "child", "classroom"],
  countOut: OFF,
  readAloud: OFF,
  romanised: OFF,
  glossary: ON,
  toldOfClearing: OFF,
});

/** @typedef {{-readonly [K in keyof typeof PREFERENCES]: (typeof PREFERENCES)[K][number]} & {lang: string}} Values */

/** @type {Format<Record<string, unknown>>} Names that a later release adds are kept as found. */
export const CHOSEN = {
  name: "preferences",
  version: 1,
  read: ({ version: _, ...chosen }) => chosen,
  write: (chosen) => chosen,
};

export class Preferences {
  /** @type {Signal<keyof Values>} */
  changed = new Signal();
  /** @type {Record<string, unknown>} */
  #values;
  #store;
  #guessed;
  #allowed;
  /** @type {Set<string>} Those that still are as the address asked. */
  asked;

  /**
   * @param {Store} store
   * @param {Partial<Values>} guessed from the device, for a first visit
   * @param {Partial<Values>} asked by the address, for this visit only
   * @param {string[]} languages the page's
   */
  constructor(store, guessed, asked, languages) {
    this.#allowed = { ...PREFERENCES, lang: languages };
    this.asked = new Set(Object.keys(asked));
    this.#store = store;
    this.#guessed = guessed;
    this.#values = { ...guessed, ...store.load(CHOSEN), ...asked };
  }

  /**
   * @template {keyof Values} K
   * @param {K} name
   * @returns {Values[K]}
   */
  get(name) {
    const allowed = /** @type {readonly unknown[]} */ (this.#allowed[name]);
    const value = this.#values[name];
    return /** @type {Values[K]} */ (allowed.includes(value) ? value : allowed[0]);
  }

  /**
   * @template {keyof Values} K
   * @param {K} name
   * @param {Values[K]} value
   */
  set(name, value) {
    const allowed = /** @type {readonly unknown[]} */ (this.#allowed[name]);
    if (!allowed.includes(value)) throw new RangeError(`${name} is one of: ${allowed.join(", ")}.`);
    const before = this.get(name);
    this.#values[name] = value;
    this.asked.delete(name);
    // Read again first, so that what another tab chose meanwhile is not undone.
    this.#store.save(CHOSEN, { ...this.#store.load(CHOSEN), [name]: value });
    if (value !== before) this.changed.send(name);
  }

  /**
   * Drops what the address asked for, unless the reader has since chosen it.
   * @param {keyof Values} name
   */
  restore(name) {
    this.asked.delete(name);
    this.#values[name] = { ...this.#guessed, ...this.#store.load(CHOSEN) }[name];
    this.changed.send(name);
  }

  /**
   * Takes those that have not been chosen here, but never the language, which this reader can read.
   * @param {Record<string, unknown>} chosen on another device
   */
  adopt({ lang: _, ...chosen }) {
    const own = this.#store.load(CHOSEN) ?? {};
    for (const [name, allowed] of Object.entries(PREFERENCES)) {
      const value = allowed.find((each) => each === chosen[name]);
      if (value !== undefined && !(name in own)) {
        this.set(/** @type {keyof Values} */ (name), value);
      }
    }
    this.#store.save(CHOSEN, { ...chosen, ...this.#store.load(CHOSEN) });
  }

  /**
   * @param {(keyof Values)[]} names
   * @param {() => void} listener
   */
  watch(names, listener) {
    this.changed.on((name) => names.includes(name) && listener());
  }
}
