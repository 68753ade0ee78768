// What each reader has chosen, remembered between visits.

/** @import { Format, Store } from "./store.js" */
import { Signal } from "./signal.js";

const OFF = /** @type {const} */ ([false, true]);
const ON = /** @type {const} */ ([true, false]);

/** The values that each may take, its default first. */
export const PREFERENCES = /** @type {const} */ ({
  lang: ["en", "hi"],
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
});

/** @typedef {{-readonly [K in keyof typeof PREFERENCES]: (typeof PREFERENCES)[K][number]}} Values */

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

  /**
   * @param {Store} store
   * @param {Partial<Values>} guessed from the device, for a first visit
   * @param {Partial<Values>} asked by the address, for this visit only
   */
  constructor(store, guessed, asked) {
    this.#store = store;
    this.#values = { ...guessed, ...store.load(CHOSEN), ...asked };
  }

  /**
   * @template {keyof Values} K
   * @param {K} name
   * @returns {Values[K]}
   */
  get(name) {
    const allowed = /** @type {readonly unknown[]} */ (PREFERENCES[name]);
    const value = this.#values[name];
    return /** @type {Values[K]} */ (allowed.includes(value) ? value : allowed[0]);
  }

  /**
   * @template {keyof Values} K
   * @param {K} name
   * @param {Values[K]} value
   */
  set(name, value) {
    const allowed = /** @type {readonly unknown[]} */ (PREFERENCES[name]);
    if (!allowed.includes(value)) throw new RangeError(`${name} is one of: ${allowed.join(", ")}.`);
    const before = this.get(name);
    this.#values[name] = value;
    // Read again first, so that what another tab chose meanwhile is not undone.
    this.#store.save(CHOSEN, { ...this.#store.load(CHOSEN), [name]: value });
    if (value !== before) this.changed.send(name);
  }

  /** @param {Record<string, unknown>} chosen on another device; what it leaves out stays as it is */
  adopt(chosen) {
    for (const [name, allowed] of Object.entries(PREFERENCES)) {
      const value = allowed.find((each) => each === chosen[name]);
      if (value !== undefined) this.set(/** @type {keyof Values} */ (name), value);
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
