// Named texts in storage that may be blocked, full, damaged or shared with other copies.

import { Signal } from "../signal.js";
import { asRecord, ifSound } from "./values.js";

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Backing */
/** @typedef {"blocked" | "full" | "damaged"} Trouble */

/**
 * A kind of record of which there is only one.
 * @template T
 * @typedef {object} Format
 * @property {string} name
 * @property {number} version
 * @property {(stored: Record<string, unknown>) => T} read throws if the record is unsound
 * @property {(value: T) => object} write
 */

export class Store {
  /** @type {Signal<Trouble>} Sent once for each kind. */
  trouble = new Signal();
  /**
   * What could not be written, so that this visit still has it, and what it was to replace.
   * @type {Map<string, {text: string, over: string | null}>}
   */
  #unsaved = new Map();
  #told = new Set();
  #open;
  #prefix;

  /**
   * @param {() => Backing} open may throw, as asking for localStorage can
   * @param {string} prefix sets this copy's keys apart from others on the same origin
   */
  constructor(open, prefix) {
    this.#open = open;
    this.#prefix = prefix;
  }

  /** Whether all that was saved would still be there after a reload. */
  get durable() {
    return this.#unsaved.size === 0;
  }

  names() {
    const keys = ifSound(() => {
      const backing = this.#open();
      return Array.from({ length: backing.length }, (_, at) => backing.key(at) ?? "");
    });
    const ours = (keys ?? []).filter((key) => key.startsWith(this.#prefix));
    return [
      ...new Set([...ours.map((k) => k.slice(this.#prefix.length)), ...this.#unsaved.keys()]),
    ];
  }

  /** @param {string} name */
  text(name) {
    const stored = this.#stored(name);
    const unsaved = this.#unsaved.get(name);
    // What another tab has written since comes first, or this one would write over it unseen.
    return unsaved?.over === stored ? unsaved.text : stored;
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string} [needs] another record, without which this one is only held for the visit
   */
  put(name, text, needs = "") {
    this.#unsaved.set(name, { text, over: this.#stored(name) });
    if (this.#unsaved.has(needs)) return;
    try {
      this.#open().setItem(this.#prefix + name, text);
      this.#unsaved.delete(name);
    } catch (error) {
      this.tell(Object(error).name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  /** @param {string} name whether its latest text is held only for this visit */
  isUnsaved(name) {
    return this.#unsaved.has(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(name);
    ifSound(() => this.#open().removeItem(this.#prefix + name));
  }

  /**
   * @template T
   * @param {Format<T>} format
   * @returns {T | null}
   */
  load(format) {
    return this.#find(format).value;
  }

  /**
   * @template T
   * @param {Format<T>} format
   * @param {T} value
   * @param {string} [needs]
   */
  save(format, value, needs) {
    const record = { version: format.version, ...format.write(value) };
    this.put(this.#find(format).name, JSON.stringify(record), needs);
  }

  /** @param {Trouble} kind */
  tell(kind) {
    if (this.#told.has(kind)) return;
    this.#told.add(kind);
    this.trouble.send(kind);
  }

  /** @param {string} name */
  #stored(name) {
    try {
      return this.#open().getItem(this.#prefix + name);
    } catch {
      this.tell("blocked");
      return null;
    }
  }

  /**
   * The record's first name that is empty or readable. What cannot be read is left as it is.
   * @template T
   * @param {Format<T>} format
   */
  #find(format) {
    for (let spare = 0;; spare++) {
      const name = format.name + (spare ? `~${spare}` : "");
      const text = this.text(name);
      if (text === null && spare) this.tell("damaged");
      const value = text === null ? null : readRecord(format, text);
      if (text === null || value !== null) return { name, value };
    }
  }
}

/**
 * @template T
 * @param {Pick<Format<T>, "version" | "read">} format
 * @param {string} text
 * @returns {T | null} null if it is foreign, unsound, or from another release
 */
export function readRecord({ version, read }, text) {
  return ifSound(() => {
    const record = asRecord(JSON.parse(text));
    return record.version === version ? read(record) : null;
  });
}
