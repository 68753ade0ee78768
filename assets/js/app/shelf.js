// Every card on the page, whichever board it is on, and the passages that they cite.

/** @import { Citation } from "../engine/content-types.js" */
/** @import { Catalogue } from "../engine/setup.js" */
/** @import { Board, Game } from "../engine/types.js" */
/** @import { Book, Card } from "./book.js" */

/** @typedef {{game: Game, board: Board, id: string, card: Card}} Shelved */
/** @typedef {{citation: Citation, shelved: Shelved, retold: boolean}} Passage */

/** Sets 6.8 before 6.13. */
const BY_NUMBERS = new Intl.Collator(undefined, { numeric: true });

/**
 * Each card once, though two games may share its board.
 * @param {Catalogue} catalogue
 * @param {Book} book
 * @param {Game} playing its cards come first
 * @returns {Shelved[]}
 */
export function shelfOf({ games, boards }, book, playing) {
  const inTurn = [
    ...games.filter(({ id }) => id === playing.id),
    ...games.filter((game) => game.id === game.board),
    ...games,
  ];
  return inTurn.filter((game, at) => inTurn.findIndex(({ board }) => board === game.board) === at)
    .flatMap((game) =>
      Object.entries(book.cards[game.board] ?? {}).flatMap(([id, card]) =>
        card ? { game, board: boards[game.board], id, card } : []
      )
    );
}

/**
 * In the order of the work. A story retells its first source, and only refers to the others.
 * @param {Shelved[]} shelf
 * @param {string} work
 * @returns {Passage[]}
 */
export function passagesOf(shelf, work) {
  const start = (/** @type {Passage} */ { citation }) => citation.locator.split(/[-–]/)[0];
  return shelf
    .flatMap((shelved) =>
      shelved.card.sources.map((citation, at) => ({
        citation,
        shelved,
        retold: at === 0 && shelved.board.look !== "chart",
      }))
    )
    .filter(({ citation }) => citation.work === work)
    .sort((a, b) =>
      BY_NUMBERS.compare(start(a), start(b)) ||
      BY_NUMBERS.compare(a.citation.locator, b.citation.locator) || +b.retold - +a.retold
    );
}
