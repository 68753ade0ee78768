// Past lives as they are stored: each is its game's moves, whose life it was, and the sides taken.

/** @import { Ending } from "../engine/types.js" */
/** @import { Catalogue } from "../engine/setup.js" */
/** @import { SavedGame } from "./save-format.js" */
/** @import { Session } from "./session.js" */
/** @import { Format, Store } from "./store.js" */
import { readSession, writeSession } from "./save-format.js";
import { asList, asRecord, asString } from "./store.js";

/** @typedef {{card: string, school: string}} Choice */

/**
 * One player's part in a game.
 * @typedef {{session: Session, player: number, sides: Choice[]}} Life
 */

/**
 * @typedef {object} KeptLife
 * @property {string} id the game's id and the player's number
 * @property {number} at when it ended, in milliseconds since 1970
 * @property {number} player
 * @property {Ending} ending this and the next two let a list be drawn without replaying
 * @property {number} years
 * @property {number} turns
 * @property {Choice[]} sides
 * @property {SavedGame} game
 */

const ENDINGS = ["moksha", "fall", "years", "won", "stage"];

/** @type {Format<KeptLife[]>} Kept unreplayed, so that one stale life does not spoil the rest. */
export const LIVES = {
  name: "lives",
  version: 1,
  read: ({ lives }) => asList(lives).map(readKept),
  write: (lives) => ({ lives }),
};

/**
 * @param {unknown} stored
 * @returns {KeptLife}
 */
function readKept(stored) {
  const { id, at, player, ending, years, turns, sides, game } = asRecord(stored);
  if (!ENDINGS.includes(asString(ending))) throw new RangeError("There is no such ending.");
  const seats = asList(asRecord(asRecord(game).setup).players);
  for (const seat of seats) asString(asRecord(seat).name);
  asRecord(seats[asCount(player)]);
  return {
    id: asString(id),
    at: asCount(at),
    player: asCount(player),
    ending: /** @type {Ending} */ (ending),
    years: asCount(years),
    turns: asCount(turns),
    sides: asList(sides).map(asRecord).map(({ card, school }) => (
      { card: asString(card), school: asString(school) }
    )),
    game: /** @type {SavedGame} */ (game),
  };
}

/** @param {unknown} value */
function asCount(value) {
  if (!Number.isSafeInteger(value) || Number(value) < 0) throw new TypeError("Expected a count.");
  return Number(value);
}

/** Holds nothing itself, so that it always builds on what another tab last wrote. */
export class Lives {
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

  /** The last to end comes first. */
  all() {
    return (this.#store.load(LIVES) ?? []).sort((a, b) => b.at - a.at);
  }

  /**
   * Keeps a life that has ended, or brings its sides up to date. One still going is left alone.
   * @param {Life} life
   * @param {number} now
   */
  keep({ session, player, sides }, now) {
    const { ending, years, turns } = session.state.players[player];
    if (!ending) return;
    const id = `${session.id}-${player}`;
    const lives = this.all();
    const { at = now, game = writeSession(session) } = lives.find((each) => each.id === id) ?? {};
    const kept = readKept({ id, at, player, ending, years, turns, sides, game });
    this.#store.save(LIVES, [kept, ...lives.filter((each) => each.id !== id)]);
  }

  /** @param {string} id */
  forget(id) {
    this.#store.save(LIVES, this.all().filter((each) => each.id !== id));
  }

  /**
   * @param {KeptLife} kept
   * @returns {Life}
   * @throws {Error} if its board is not here as it was
   */
  replay({ game, player, sides }) {
    const session = readSession(this.#catalogue, game);
    if (!session.state.players[player].ending) throw new RangeError("This life has not ended.");
    return { session, player, sides };
  }
}
