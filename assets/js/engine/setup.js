// Turns what someone asked for into a whole, lawful setup.

/** @import { Board, Game, Seat, Setup, Table } from "./types.js" */
import { MAX_SEED } from "../rng.js";
import { isWithin } from "./game.js";
import { layTable } from "./table.js";

/** @typedef {{games: Game[], boards: Record<string, Board>, hasCodex?: boolean}} Catalogue */

/**
 * @typedef {Partial<Omit<Setup, "players">> & {
 *   seed: number,
 *   players?: number | {name?: string, computer?: boolean | string | null}[],
 * }} Wish
 */

/**
 * @param {Catalogue} catalogue
 * @param {Wish} wish
 * @returns {Table}
 * @throws {RangeError} naming what cannot be had
 */
export function setUp(catalogue, wish) {
  const game = catalogue.games.find(({ id }) => id === (wish.game ?? catalogue.games[0].id));
  if (!game) throw new RangeError(`There is no game "${wish.game}".`);
  const { rules } = game;
  const board = boardsFor(catalogue, game).find(({ id }) => id === (wish.board ?? game.board));
  if (!board) throw new RangeError(`${game.id} cannot be played on the board "${wish.board}".`);
  const { seed, top = rules.tops[0], stage = null } = wish;
  if (!isWithin(seed, 0, MAX_SEED)) throw new RangeError(`A seed runs from 0 to ${MAX_SEED}.`);
  if (!rules.tops.includes(top)) throw new RangeError(`${game.id} has no rule "${top}".`);
  if (stage !== null && !board.stages.some(({ id }) => id === stage)) {
    throw new RangeError(`${game.id} has no stage "${stage}".`);
  }
  const players = seat(game, wish.players ?? rules.minPlayers);
  const addDice = rules.twoDiceAbove !== null &&
    Boolean(wish.addDice ?? players.length > rules.twoDiceAbove);
  const setup = { game: game.id, board: board.id, seed, top, addDice, stage, players };
  return layTable(game, board, setup);
}

/**
 * A game with no board of its own can be played on any of the same size that ends at the top.
 * @param {Catalogue} catalogue
 * @param {Game} game
 */
export function boardsFor({ boards }, game) {
  const own = boards[game.board];
  if (game.board === game.id) return [own];
  return Object.values(boards).filter((board) =>
    board === own || (board.squares === own.squares && board.goal === board.squares)
  );
}

/**
 * @param {Game} game
 * @param {NonNullable<Wish["players"]>} wanted
 * @returns {Seat[]}
 */
function seat({ id, rules }, wanted) {
  const count = Array.isArray(wanted) ? wanted.length : wanted;
  // One marker alone shows how long a board is, but there is no blocking without a rival.
  const fewest = rules.meeting === "block" ? rules.minPlayers : 1;
  if (!isWithin(count, fewest, rules.maxPlayers)) {
    throw new RangeError(`${id} takes ${fewest} to ${rules.maxPlayers} players.`);
  }
  return Array.from({ length: count }, (_, index) => {
    const { name, computer } = Array.isArray(wanted) ? wanted[index] : { name: "", computer: null };
    return {
      name: String(name ?? "").normalize().trim(),
      computer: computer === "wise" ? "wise" : computer ? "plain" : null,
    };
  });
}
