// Turns what someone asked for into a whole, lawful setup.

/** @import { Board, Counters, Game, Seat, Setup, Table } from "./types.js" */
import { MAX_SEED } from "../rng.js";
import { isWithin } from "./moves.js";
import { RULES } from "./rules/all.js";
import { layTable, trackOf } from "./table.js";

/** @typedef {{games: Game[], boards: Record<string, Board>, project?: string, hasCodex?: boolean, handedOut?: boolean}} Catalogue */

/**
 * @typedef {Partial<Omit<Setup, "players">> & {
 *   seed: number,
 *   players?: number | {name?: string, computer?: boolean | string | null, inherits?: Counters, path?: string | null}[],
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
  const { seed } = wish;
  if (!isWithin(seed, 0, MAX_SEED)) throw new RangeError(`A seed runs from 0 to ${MAX_SEED}.`);
  const players = seat(game, wish.players ?? rules.minPlayers);
  const options = RULES.map((rule) => rule.options?.(game, board, wish, players));
  const setup = Object.assign({ game: game.id, board: board.id, seed }, ...options, { players });
  const table = layTable(game, board, setup);
  for (const { inherits } of players) checkInheritance(table, inherits ?? {});
  return table;
}

/**
 * @param {Table} table
 * @param {Counters} inherits
 */
function checkInheritance(table, inherits) {
  for (const [name, value] of Object.entries(inherits)) {
    const track = trackOf(table, name);
    if (!track || !isWithin(value, track.least, track.most)) {
      throw new RangeError(`A life of ${table.game.id} cannot begin with a ${name} of ${value}.`);
    }
  }
}

/**
 * The game under which a variant is offered. Where that is not on the page, it stands alone.
 * @param {Catalogue} catalogue
 * @param {Game} game
 */
export function familyOf({ games }, game) {
  return (game.variant && games.find(({ id }) => id === game.board)) || game;
}

/** @param {Catalogue} catalogue */
export function mainGames(catalogue) {
  return catalogue.games.filter((game) => familyOf(catalogue, game) === game);
}

/**
 * A game with no board of its own can be played on any of the same size that ends at the top.
 * @param {Catalogue} catalogue
 * @param {Game} game
 */
export function boardsFor({ boards }, game) {
  const own = boards[game.board];
  if (game.board === game.id || game.variant) return [own];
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
  // Whatever the fewest that a game is meant for, one marker alone shows how long its board is.
  if (!isWithin(count, 1, rules.maxPlayers)) {
    throw new RangeError(`${id} takes ${rules.minPlayers} to ${rules.maxPlayers} players.`);
  }
  return Array.from({ length: count }, (_, index) => {
    const { name, computer, inherits, path } = Array.isArray(wanted) ? wanted[index] : {};
    return {
      name: String(name ?? "").normalize().trim(),
      computer: computer === "wise" ? "wise" : computer ? "plain" : null,
      ...(Object.keys(inherits ?? {}).length > 0 && { inherits: { ...inherits } }),
      ...(path && { path }),
    };
  });
}
