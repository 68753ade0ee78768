// Every game that was played here, each under a name of its own, so that none can hide or displace
// another. It holds nothing itself, and so always builds on what another tab last wrote.

/** @import { Catalogue } from "../../engine/setup.js" */
/** @import { Session, Side } from "../session.js" */
/** @import { Mechanics } from "./mechanics.js" */
/** @import { SavedGame } from "./saved-game.js" */
/** @import { Store } from "./store.js" */
import { Signal } from "../signal.js";
import {
  asPlayed,
  keyOf,
  keyOfMechanics,
  mechanicsOf,
  presentOf,
  readMechanics,
} from "./mechanics.js";
import { isUnfinished, leadsTo, partsOf, replay, SAVED_GAME, writeSession } from "./saved-game.js";
import { readRecord } from "./store.js";
import { hashOf, ifSound } from "./values.js";

export const GAMES = "game/";
/** Where an item that cannot be read is kept, so that it is still counted and exported. */
export const unreadName = (/** @type {string} */ text) => `${GAMES}unread-${hashOf(text)}`;
export const BOARDS = "mechanics/";
export const MECHANICS = { version: 2, read: readMechanics };

export class Archive {
  /** The past lives have changed. */
  changed = new Signal();
  /** @type {Map<string, SavedGame["gone"]>} So that a game still on the table stays erased. */
  #erased = new Map();
  #store;
  #catalogue;
  #now;

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   * @param {() => number} now
   */
  constructor(store, catalogue, now) {
    this.#store = store;
    this.#catalogue = catalogue;
    this.#now = now;
    this.project = catalogue.project ?? "";
  }

  /**
   * @param {string} id
   * @returns {SavedGame | null} null if there is none, or it cannot be read
   */
  get(id) {
    const record = readRecord(SAVED_GAME, this.#store.text(GAMES + id) ?? "null");
    return record && { ...record, id };
  }

  ids() {
    return this.#store.names().flatMap((n) => n.startsWith(GAMES) ? n.slice(GAMES.length) : []);
  }

  /** The last played comes first. */
  all() {
    return this.ids().flatMap((id) => this.get(id) ?? []).sort((a, b) => b.at - a.at);
  }

  /** @param {SavedGame} saved whether another project, once at this address, saved it */
  isForeign({ project }) {
    return project !== "" && project !== this.project;
  }

  /**
   * @param {SavedGame} saved
   * @returns {Session | null} null if it is damaged, or of format 1 and its board has changed
   */
  open(saved) {
    return ifSound(() => {
      const [game, board] = presentOf(this.#catalogue, saved.setup);
      const unchanged = game && board && keyOf({ game, board }) === saved.mechanics;
      if (unchanged || saved.fingerprint) return replay(this.#catalogue, saved);
      const mechanics = this.#mechanics(saved.mechanics);
      return mechanics && replay(asPlayed(this.#catalogue, saved.setup, mechanics), saved);
    });
  }

  /**
   * If another tab has played this game differently, the session becomes a game of its own.
   * @param {Session} session
   * @param {(sides: Side[]) => Side[]} [takeSide]
   */
  save(session, takeSide = (sides) => sides) {
    this.#upgrade(session.id);
    const ours = writeSession(session, this.project, 0);
    const agrees = (/** @type {SavedGame} */ other) => leadsTo(other, ours) || leadsTo(ours, other);
    while (this.#store.text(GAMES + session.id) !== null) {
      const other = this.get(session.id);
      if (other && agrees(other)) break;
      session.id += "+";
    }
    const held = this.get(session.id);
    // A tab that is behind undoes nothing, and takes no side from moves that it has not made.
    const further = held && !leadsTo(held, ours) && this.open(held);
    session.sides = takeSide(held && !further ? held.sides : session.sides);
    if (further) further.sides = takeSide(further.sides);
    const saved = writeSession(further || session, this.project, this.#now(), held?.lives);
    const { game: _playedOn, ...gone } = held?.gone ?? this.#erased.get(session.id) ?? {};
    this.keepMechanics(mechanicsOf(session.table), saved.mechanics);
    this.#put({ ...saved, gone });
  }

  /**
   * Takes in a game from elsewhere, taking nothing away. A game that has been played differently
   * there is kept twice, the newcomer under a longer id.
   * @param {SavedGame} given
   * @returns {{saved: SavedGame, added: string[]}} the game as it now is, and the parts new here
   */
  adopt(given) {
    const arriving = this.#upgraded(given);
    const root = arriving.id.replace(/\++$/, "");
    const family = this.ids().filter((id) => id.replace(/\++$/, "") === root).sort();
    family.forEach((id) => this.#upgrade(id));
    const kin = family.flatMap((id) => this.get(id) ?? []);
    const waits = isUnfinished(arriving) && !arriving.gone.game;
    const held = kin.find((other) => leadsTo(other, arriving) && leadsTo(arriving, other)) ??
      // An ending that was removed there takes no game from the list here.
      kin.find((other) =>
        leadsTo(other, arriving) && !(arriving.over && !shown(arriving).length)
      ) ??
      // What is finished here can still be played another way from where the file has it.
      kin.find((other) => leadsTo(arriving, other) && !(waits && other.over));
    let { id } = held ?? arriving;
    while (!held && family.includes(id)) id += "+";
    const saved = held ? merged(held, arriving) : { ...arriving, id };
    this.#put(saved);
    const known = held
      ? shown(held).filter((part) => part !== "game" || held.moves === saved.moves)
      : [];
    return { saved, added: shown(saved).filter((part) => !known.includes(part)) };
  }

  /**
   * @param {Mechanics} mechanics
   * @param {string} [key]
   */
  keepMechanics(mechanics, key = keyOfMechanics(mechanics)) {
    if (this.#mechanics(key) && !this.#store.isUnsaved(BOARDS + key)) return;
    this.#store.put(BOARDS + key, JSON.stringify({ version: MECHANICS.version, ...mechanics }));
  }

  /**
   * Removes a part, erases it for good, or with null puts it back.
   * @param {string} id
   * @param {string} part
   * @param {"removed" | "erased" | null} fate
   */
  mark(id, part, fate) {
    const held = this.get(id);
    if (!held) return;
    const { [part]: _, ...others } = held.gone;
    const saved = { ...held, gone: fate ? { ...others, [part]: fate } : others };
    if (partsOf(saved).length) return this.#put(saved);
    this.#erased.set(id, saved.gone);
    this.#store.remove(GAMES + id);
    this.changed.send();
  }

  /** @param {string} id of a game that is left, which goes if nobody made anything of it */
  tidy(id) {
    const held = this.get(id);
    if (held && !held.moves && !partsOf(held).length) this.#store.remove(GAMES + id);
  }

  /** @param {SavedGame} saved another project's game, which the player wants in this one */
  claim(saved) {
    this.#put({ ...saved, project: this.project });
  }

  /** @param {SavedGame} saved */
  #put({ id, ...record }) {
    const text = JSON.stringify({ ...record, version: SAVED_GAME.version });
    this.#store.put(GAMES + id, text, BOARDS + record.mechanics);
    if (record.lives.length) this.changed.send();
  }

  /** @param {string} key */
  #mechanics(key) {
    const mechanics = readRecord(MECHANICS, this.#store.text(BOARDS + key) ?? "null");
    return mechanics && keyOfMechanics(mechanics) === key ? mechanics : null;
  }

  /** @param {string} id */
  #upgrade(id) {
    const held = this.get(id);
    const saved = held && this.#upgraded(held);
    if (saved && saved !== held) this.#put(saved);
  }

  /**
   * A game of format 1 gets its mechanics as soon as a board in the page matches its fingerprint.
   * @param {SavedGame} saved
   */
  #upgraded(saved) {
    const session = saved.fingerprint && this.open(saved);
    if (!session) return saved;
    this.keepMechanics(mechanicsOf(session.table));
    return { ...writeSession(session, this.project, saved.at, saved.lives), gone: saved.gone };
  }
}

/** @param {SavedGame} saved */
function shown(saved) {
  return partsOf(saved).filter((part) => !saved.gone[part]);
}

/**
 * Two records of one game. What either shows is shown, and on a card this device's side stands.
 * @param {SavedGame} held
 * @param {SavedGame} arriving
 * @returns {SavedGame}
 */
function merged(held, arriving) {
  const further = leadsTo(arriving, held) ? held : arriving;
  const gone = Object.entries({ ...arriving.gone, ...held.gone }).filter(([part]) =>
    !shown(arriving).includes(part) && (held.gone[part] || !partsOf(held).includes(part))
  );
  return {
    ...further,
    id: held.id,
    at: Math.max(held.at, arriving.at),
    sides: union(held.sides, arriving.sides, ({ player, card }) => `${player} ${card}`),
    lives: union(held.lives, arriving.lives, ({ player }) => String(player)),
    gone: Object.fromEntries(gone),
  };
}

/**
 * @template T
 * @param {T[]} held wins where both have the same key
 * @param {T[]} arriving
 * @param {(item: T) => string} keyFor
 */
function union(held, arriving, keyFor) {
  const known = new Set(held.map(keyFor));
  return [...held, ...arriving.filter((item) => !known.has(keyFor(item)))];
}
