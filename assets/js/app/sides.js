// The sides that players have taken where the schools disagree, kept by game and by player.

/** @import { Session } from "./session.js" */
/** @import { Format, Store } from "./store.js" */
import { Signal } from "./signal.js";
import { asList, asRecord, asString } from "./store.js";

const GAMES_KEPT = 200;

/** @typedef {{player: number, card: string, school: string}} Side */

/** @type {Format<{id: string, sides: Side[]}[]>} By the game's id, the last changed first. */
export const SIDES = {
  name: "sides",
  version: 1,
  read: ({ games }) =>
    asList(games).map(asRecord).map(({ id, sides }) => (
      { id: asString(id), sides: asList(sides).map(readSide) }
    )),
  write: (games) => ({ games }),
};

/** @param {unknown} stored */
function readSide(stored) {
  const { player, card, school } = asRecord(stored);
  if (typeof player !== "number") throw new TypeError("Expected a player's number.");
  return { player, card: asString(card), school: asString(school) };
}

/** Holds nothing itself, so that it always builds on what another tab last wrote. */
export class Sides {
  /** @type {Signal<number>} That player has taken a side, or taken one back. */
  changed = new Signal();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * @param {Session} session
   * @param {number} player
   * @returns {Side[]} in the order they were taken
   */
  of(session, player) {
    const game = this.#store.load(SIDES)?.find(({ id }) => id === session.id);
    return (game?.sides ?? []).filter((side) => side.player === player);
  }

  /**
   * @param {Session} session
   * @param {number} player
   * @param {string} card
   * @param {string | null} school null takes the choice back
   */
  take({ id }, player, card, school) {
    const games = this.#store.load(SIDES) ?? [];
    const sides = (games.find((game) => game.id === id)?.sides ?? [])
      .filter((side) => side.player !== player || side.card !== card);
    if (school) sides.push({ player, card, school });
    const others = games.filter((game) => game.id !== id);
    this.#store.save(SIDES, [{ id, sides }, ...others].slice(0, GAMES_KEPT));
    this.changed.send(player);
  }
}
