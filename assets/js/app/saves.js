// Which game is kept where. A game opened by a link has a slot apart from the player's own, and
// an unfinished game that loses its slot goes on the shelf.

/** @import { Catalogue } from "../engine/setup.js" */
/** @import { Session } from "./session.js" */
/** @import { Format, Store } from "./store.js" */
/** @import { SavedGame } from "./save-format.js" */
import { readSession, SAVE_VERSION, writeSession } from "./save-format.js";
import { asList, asRecord } from "./store.js";

const SHELF_SIZE = 8;

export const SLOTS = /** @type {const} */ (["game", "linked"]);

/** @typedef {(typeof SLOTS)[number]} Slot */

/** @type {Format<SavedGame[]>} Kept unreplayed, so that one stale game does not spoil the rest. */
export const SHELF = {
  name: "shelf",
  version: SAVE_VERSION,
  read: ({ games }) => /** @type {SavedGame[]} */ (asList(games).map(asRecord)),
  write: (games) => ({ games }),
};

export class Saves {
  /** @type {Partial<Record<Slot, string>>} The id of the game that this page last put in each. */
  #occupants = {};
  #store;
  #catalogue;

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#catalogue = catalogue;
  }

  /**
   * @param {Slot} slot
   * @returns {Format<Session>}
   */
  format(slot) {
    const read = (/** @type {unknown} */ saved) => readSession(this.#catalogue, saved);
    return { name: slot, version: SAVE_VERSION, read, write: writeSession };
  }

  /** @param {Slot} slot */
  load(slot) {
    delete this.#occupants[slot];
    return this.#store.load(this.format(slot));
  }

  /**
   * @param {Slot} slot
   * @param {Session} session
   */
  save(slot, session) {
    if (this.#occupants[slot] !== session.id || this.#store.changedElsewhere(this.format(slot))) {
      const ousted = this.load(slot);
      if (ousted?.id === session.id) {
        // Another tab has this game too: its further moves stay, and different ones are shelved.
        if (isAhead(ousted, session)) return;
        if (!agree(writeSession(ousted), writeSession(session))) ousted.id += "+";
      }
      if (ousted?.underWay && ousted.id !== session.id) this.shelve(ousted);
      this.#unshelve(session.id);
    }
    this.#occupants[slot] = session.id;
    this.#store.save(this.format(slot), session);
  }

  /** @param {Session} session */
  shelve(session) {
    const shelved = this.#store.load(SHELF) ?? [];
    const others = shelved.filter(({ id }) => id !== session.id);
    // An import may have overfilled the shelf, and then only one game at a time drops off it.
    const room = Math.max(SHELF_SIZE, shelved.length);
    this.#store.save(SHELF, [writeSession(session), ...others].slice(0, room));
  }

  /**
   * Takes in a game from another device, displacing no unfinished one. A game that the two
   * devices have played differently is kept twice, the newcomer under a longer id.
   * @param {Session} session
   * @param {Slot} [home] the slot that it had there
   * @returns {boolean} whether it was kept, being new here or further on
   */
  adopt(session, home) {
    const shelved = this.#store.load(SHELF) ?? [];
    const inSlots = SLOTS.map((slot) => this.load(slot));
    const held = [...inSlots.flatMap((each) => each ? writeSession(each) : []), ...shelved];
    const twins = () => held.filter(({ id }) => id === session.id);
    const arriving = writeSession(session);
    while (twins().some((twin) => !agree(twin, arriving))) {
      session.id += "+";
    }
    if (twins().some((twin) => leadsTo(arriving, twin))) return false;

    const slot = SLOTS.find((_, at) => inSlots[at]?.id === session.id) ??
      (home && !this.load(home)?.underWay ? home : null);
    const others = shelved.filter(({ id }) => id !== session.id);
    if (slot) this.save(slot, session);
    else if (session.underWay) this.#store.save(SHELF, [...others, writeSession(session)]);
    else this.#unshelve(session.id);
    return slot !== null || session.underWay;
  }

  /** @returns {Session[]} every unfinished game that can be returned to, newest first */
  unfinished() {
    const shelved = (this.#store.load(SHELF) ?? []).flatMap((saved) => {
      try {
        return [readSession(this.#catalogue, saved)];
      } catch {
        return [];
      }
    });
    const all = [this.load("game"), this.load("linked"), ...shelved].flatMap((s) => s ?? []);
    const furthest = (/** @type {Session} */ session) =>
      all.filter(({ id }) => id === session.id).sort((a, b) => b.actions.length - a.actions.length);
    return all.filter((session) => session.underWay && furthest(session)[0] === session);
  }

  /** @param {string} id */
  #unshelve(id) {
    const shelved = this.#store.load(SHELF) ?? [];
    const others = shelved.filter((saved) => saved.id !== id);
    if (others.length < shelved.length) this.#store.save(SHELF, others);
  }
}

/**
 * Whether `one` is the same game as `other`, played further.
 * @param {Session} one
 * @param {Session} other
 */
export function isAhead(one, other) {
  return one.id === other.id && one.actions.length > other.actions.length &&
    leadsTo(writeSession(other), writeSession(one));
}

/**
 * Whether two records of a game differ only in how far it had gone.
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
export function agree(one, other) {
  return leadsTo(one, other) || leadsTo(other, one);
}

/**
 * Whether `later` is the same game as `earlier`, with the same moves and perhaps more.
 * @param {SavedGame} earlier
 * @param {SavedGame} later
 */
function leadsTo(earlier, later) {
  return earlier.mechanics === later.mechanics &&
    (!earlier.moves || `${later.moves} `.startsWith(`${earlier.moves} `));
}
