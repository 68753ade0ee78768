// Versioned records in storage that may be blocked, full, damaged or shared with other copies.

import { Signal } from "./signal.js";

/** @typedef {Pick<Storage, "getItem" | "setItem">} Backing */

/**
 * @template T
 * @typedef {object} Format
 * @property {string} name
 * @property {number} version
 * @property {(stored: Record<string, unknown>) => T} read throws if the record is unsound
 * @property {(value: T) => object} write
 */

export class Store {
  /** @type {Signal<"blocked" | "damaged">} Sent once for each kind of trouble. */
  trouble = new Signal();
  /** @type {Map<string, string>} What could not be written, so that this visit still has it. */
  #unsaved = new Map();
  /** @type {Map<string, string>} The text last known to be sound, which need not be read again. */
  #sound = new Map();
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

  /**
   * @template T
   * @param {Format<T>} format
   * @returns {T | null}
   */
  load(format) {
    const { text } = this.#find(format);
    return text === null ? null : readRecord(format, JSON.parse(text));
  }

  /**
   * @template T
   * @param {Format<T>} format
   * @param {T} value
   */
  save(format, value) {
    const { key } = this.#find(format);
    const text = JSON.stringify(writeRecord(format, value));
    this.#sound.set(key, text);
    try {
      this.#open().setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
      this.#tell("blocked");
    }
  }

  /**
   * @template T
   * @param {Format<T>} format
   * @returns {boolean} whether the record is other than this page last read or wrote
   */
  changedElsewhere(format) {
    const known = new Map(this.#sound);
    const { key, text } = this.#find(format);
    return text !== (known.get(key) ?? null);
  }

  /**
   * The record's first key that is empty or readable. What cannot be read is left as it is.
   * @template T
   * @param {Format<T>} format
   */
  #find(format) {
    for (let spare = 0;; spare++) {
      const key = this.#prefix + format.name + (spare ? `~${spare}` : "");
      const text = this.#get(key);
      if (text === null && spare) this.#tell("damaged");
      if (text === null || this.#isSound(format, key, text)) return { key, text };
    }
  }

  /**
   * @template T
   * @param {Format<T>} format
   * @param {string} key
   * @param {string} text
   */
  #isSound(format, key, text) {
    try {
      if (this.#sound.get(key) !== text) readRecord(format, JSON.parse(text));
      this.#sound.set(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} key */
  #get(key) {
    try {
      return this.#unsaved.get(key) ?? this.#open().getItem(key);
    } catch {
      this.#tell("blocked");
      return null;
    }
  }

  /** @param {"blocked" | "damaged"} kind */
  #tell(kind) {
    if (!this.#told.has(kind)) this.trouble.send(kind);
    this.#told.add(kind);
  }
}

/**
 * @template T
 * @param {Format<T>} format
 * @param {unknown} stored
 * @returns {T}
 * @throws {Error} if it is foreign, unsound, or from a newer release
 */
export function readRecord(format, stored) {
  const record = asRecord(stored);
  if (record.version !== format.version) throw new RangeError("Another version wrote this.");
  return format.read(record);
}

/**
 * @template T
 * @param {Format<T>} format
 * @param {T} value
 */
export function writeRecord(format, value) {
  return { version: format.version, ...format.write(value) };
}

/**
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
export function asRecord(value) {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw new TypeError("Expected an object.");
  }
  return /** @type {Record<string, unknown>} */ (value);
}

/**
 * @param {unknown} value
 * @returns {unknown[]}
 */
export function asList(value) {
  if (!Array.isArray(value)) throw new TypeError("Expected a list.");
  return value;
}

/** @param {unknown} value */
export function asString(value) {
  if (typeof value !== "string") throw new TypeError("Expected a string.");
  return value;
}
