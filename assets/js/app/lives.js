// Past lives as they are stored: each is its game's moves, whose life it was, and the sides taken.

/** @import { Catalogue } from "../engine/setup.js" */
/** @import { Outcome } from "./biography.js" */
/** @import { SavedGame } from "./save-format.js" */
/** @import { Session } from "./session.js" */
/** @import { Format, Store } from "./store.js" */
import { outcomeOf } from "./biography.js";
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
 * @property {Outcome} ending this and the next two let a list be drawn without replaying
 * @property {number} years
 * @property {number} turns
 * @property {Choice[]} sides
 * @property {SavedGame} game
 */

const ENDINGS = ["moksha", "fall", "years", "won", "stage", "behind"];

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
    ending: /** @type {Outcome} */ (ending),
    years: asCount(years),
    turns: asCount(turns),
    sides: asList(sides).map(readChoice),
    game: /** @type {SavedGame} */ (game),
  };
}

/**
 * @param {unknown} stored
 * @returns {Choice}
 */
export function readChoice(stored) {
  const { card, school } = asRecord(stored);
  return { card: asString(card), school: asString(school) };
}

/** @param {unknown} value */
function asCount(value) {
  if (!Number.isSafeInteger(value) || Number(value) < 0) throw new TypeError("Expected a count.");
  return Number(value);
}

/** Holds nothing itself, so that it always builds on what another tab last wrote. */
export class Lives {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The last to end comes first. */
  all() {
    return (this.#store.load(LIVES) ?? []).sort((a, b) => b.at - a.at);
  }

  /**
   * Keeps a life that has ended, or brings its sides up to date. One still going is left alone.
   * A player left behind in a race is kept only for the sides that they took.
   * @param {Life} life
   * @param {number} now
   */
  keep({ session, player, sides }, now) {
    const { years, turns } = session.state.players[player];
    const ending = outcomeOf({ session, player });
    if (!ending) return;
    const id = `${session.id}-${player}`;
    if (ending === "behind" && !sides.length) return this.forget(id);
    const known = this.all().find((each) => each.id === id);
    const { at = now, game = writeSession(session) } = known ?? {};
    this.restore(readKept({ id, at, player, ending, years, turns, sides, game }));
  }

  /** @param {KeptLife} kept */
  restore(kept) {
    this.#store.save(LIVES, [kept, ...this.all().filter(({ id }) => id !== kept.id)]);
  }

  /** @param {string} id */
  forget(id) {
    const lives = this.all();
    const others = lives.filter((each) => each.id !== id);
    if (others.length < lives.length) this.#store.save(LIVES, others);
  }
}

/**
 * @param {Catalogue} catalogue
 * @param {{game: unknown, player: number, sides: Choice[]}} kept
 * @returns {Life}
 * @throws {Error} if its board is not here as it was
 */
export function replayLife(catalogue, { game, player, sides }) {
  const life = { session: readSession(catalogue, game), player, sides };
  if (!outcomeOf(life)) throw new RangeError("This life has not ended.");
  return life;
}
