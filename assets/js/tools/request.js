// What moksha_build/page_tools/headless.py hands to a tool that it runs without a browser.

/** @import { Board, Computer, Game, Top } from "../engine/types.js" */
import { setUp } from "../engine/setup.js";

/**
 * @typedef {object} Request
 * @property {Game} game
 * @property {Board} board
 * @property {Top} top
 * @property {Record<string, number>} inherits
 * @property {string | null} path
 * @property {Computer} choice
 * @property {number} players
 * @property {number} seed
 * @property {number} games
 */

/** @type {Request} */
export const request = Reflect.get(globalThis, "request");

/** @param {Request} asked */
export function requestedTable({ game, board, top, choice, inherits, path, players, seed }) {
  const seats = Array.from({ length: players }, () => ({ computer: choice, inherits, path }));
  return setUp({ games: [game], boards: { [game.board]: board } }, { seed, top, players: seats });
}
