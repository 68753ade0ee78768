// The draft between visits. With its photos it would crowd the saved games out of localStorage, so
// it has a database of its own.

import { ownPath } from "../storage.js";

const STORE = "drafts";

/** @typedef {{draft: unknown, photos: Map<string, string>, filed: boolean}} Kept */

export class Drafts {
  #name = ownPath();
  /** @type {string | null} The names of the photos last written. They are megabytes, and seldom change. */
  #photos = null;
  /** @type {Promise<IDBDatabase>} */
  #database = new Promise((resolve, reject) => {
    const opening = indexedDB.open("moksha-studio");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });

  constructor() {
    // Another tab may have written its own meanwhile.
    addEventListener("focus", () => this.#photos = null);
  }

  /**
   * What cannot be read is left as it is, and the draft is kept beside it.
   * @template T
   * @param {(kept: Kept) => T} read throws if it is unsound
   * @returns {Promise<T | null>}
   */
  async load(read) {
    const [kept, photos] = await Promise.all(
      [this.#name, `${this.#name} photos`].map((name) =>
        this.#use("readonly", (store) => store.get(name)).catch(() => null)
      ),
    );
    try {
      return kept ? read({ ...Object(kept), photos }) : null;
    } catch {
      this.#name += "~";
      return this.load(read);
    }
  }

  /**
   * @param {Kept} kept
   * @returns {Promise<boolean>} whether it would be there after a reload
   */
  async save({ photos, ...rest }) {
    const names = [...photos.keys()].join();
    const changed = names !== this.#photos;
    this.#photos = names;
    try {
      await this.#use("readwrite", (store) => {
        if (changed) store.put(photos, `${this.#name} photos`);
        return store.put(rest, this.#name);
      });
      return true;
    } catch {
      this.#photos = null;
      return false;
    }
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest} ask
   * @returns {Promise<unknown>}
   */
  async #use(mode, ask) {
    const transaction = (await this.#database).transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    // At once, so that a reload straight after an edit does not undo it.
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
