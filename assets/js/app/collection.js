// What this reader has met: Codex entries, or stories. It only ever grows, so two tabs can be merged.

/** @import { Format, Store } from "./stored/store.js" */
import { Signal } from "./signal.js";
import { asList, asString } from "./stored/values.js";

export class Collection {
  changed = new Signal();
  #met;
  #store;

  /**
   * @param {Store} store
   * @param {"codex" | "stories"} name
   */
  constructor(store, name) {
    /** @type {Format<string[]>} */
    this.format = {
      name,
      version: 1,
      read: ({ met }) => asList(met).map(asString),
      write: (met) => ({ met }),
    };
    this.#store = store;
    this.#met = new Set(store.load(this.format));
  }

  get size() {
    return this.#met.size;
  }

  /** @param {string} id */
  has(id) {
    return this.#met.has(id);
  }

  /** @param {string[]} ids with none, this only takes in what other tabs have met */
  meet(ids) {
    const known = this.#met.size;
    const stored = this.#store.load(this.format) ?? [];
    for (const id of [...stored, ...ids]) this.#met.add(id);
    if (this.#met.size > stored.length) this.#store.save(this.format, [...this.#met].sort());
    if (this.#met.size > known) this.changed.send();
  }
}
