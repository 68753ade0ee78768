// What every area of the interface is handed. The areas meet through these, not each other.

/** @import { Book } from "../app/book.js" */
/** @import { Collection } from "../app/collection.js" */
/** @import { Controller } from "../app/controller.js" */
/** @import { Games } from "../app/games.js" */
/** @import { Preferences } from "../app/preferences.js" */
/** @import { Reader } from "../app/reader.js" */
/** @import { Signal } from "../app/signal.js" */
/** @import { Archive } from "../app/stored/archive.js" */
/** @import { Store } from "../app/stored/store.js" */
/** @import { Catalogue } from "../engine/setup.js" */
/** @import { Values, Words } from "../text/words.js" */

/** @typedef {{key: string, values?: Values, action?: {key: string, run: () => void}}} Notice */

/**
 * @typedef {object} Page
 * @property {Catalogue} catalogue
 * @property {Store} store
 * @property {Archive} archive
 * @property {Preferences} preferences
 * @property {Games} games
 * @property {Controller} controller
 * @property {Reader} reader
 * @property {Collection} collection the Codex entries met
 * @property {Collection} stories the cards found, each as "board/card"
 * @property {Words} words in the page's present language
 * @property {() => Book | null} book null until it has arrived
 * @property {() => Promise<Book>} bookWhenReady
 * @property {(id: string) => Promise<Element | null>} arrival a later part of the page
 * @property {Signal<{body: HTMLElement, words: Words, turned: boolean}>} leavesDrawn of a card or an account
 * @property {Signal<{card: string, lang: string}>} handoutWanted
 * @property {(notice: Notice) => void} notify shows a note until it is dismissed
 * @property {(text: string) => void} announce says something to a screen reader
 */
