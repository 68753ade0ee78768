// The Codex entries that this reader has met. It only ever grows, so two tabs can be merged.

/** @import { Format, Store } from "./store.js" */
import { Signal } from "./signal.js";
import { asList, asString } from "./store.js";

/** @type {Format<string[]>} */
export const MET = {
  name: "codex",
  version: 1,
  read: ({ met }) => asList(met).map(asString),
  write: (met) => ({ met }),
};

export class Collection {
  changed = new Signal();
  #met;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#met = new Set(store.load(MET));
  }

  /** @param {string} id */
  has(id) {
    return this.#met.has(id);
  }

  /** @param {string[]} ids with none, this only takes in what other tabs have met */
  meet(ids) {
    const known = this.#met.size;
    const stored = this.#store.load(MET) ?? [];
    for (const id of [...stored, ...ids]) this.#met.add(id);
    if (this.#met.size > stored.length) this.#store.save(MET, [...this.#met].sort());
    if (this.#met.size > known) this.changed.send();
  }
}
