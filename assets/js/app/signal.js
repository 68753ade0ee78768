// How one part tells the others that something happened, without knowing who they are.

/** @template [T=void] */
export class Signal {
  /** @type {Set<(value: T) => unknown>} */
  #listeners = new Set();

  /**
   * @param {(value: T) => unknown} listener
   * @returns {() => void} stops listening
   */
  on(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * @param {T} value
   * @returns {unknown[]} what the listeners returned, for a sender that waits on them
   */
  send(value) {
    return [...this.#listeners].map((listener) => listener(value));
  }
}
