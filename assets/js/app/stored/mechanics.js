// All that decides where a move ends, apart from a board's words and pictures. A save, a past life
// and a link carry it, so that they outlive any change to their board.

/** @import { Catalogue } from "../../engine/setup.js" */
/** @import { Board, Game, Link } from "../../engine/types.js" */
import { asCount, asList, asRecord, asString, hashOf } from "./values.js";

const MOST_SQUARES = 400;
/** What a changed board is shown with, where the page no longer has it. */
const DRESS = [
  "title",
  "name",
  "colour",
  "falls",
  "look",
  "ground",
  "columns",
  "cells",
  "remedy",
  "crown",
];
const WORDS = ["title", "name"];
const WORD = /^[^\s<>&"']{1,200}$/;

/** @typedef {{game: Pick<Game, "title" | "rules" | "falls">, board: Omit<Board, "id" | "faces">}} Mechanics */

/**
 * What is unset is left out, so that a field added by a later release changes nothing.
 * @param {{game: Game, board: Board}} table
 * @param {boolean} [named] with its titles and its links' names, which a link has no room for
 * @returns {Mechanics}
 */
export function mechanicsOf({ game: { title, rules, falls }, board }, named = true) {
  const { id: _id, faces: _faces, ...laid } = board;
  return without({ game: { title, rules, falls }, board: laid }, ["route", ...named ? [] : WORDS]);
}

/** @type {WeakMap<Game, WeakMap<Board, string>>} */
const keys = new WeakMap();

/**
 * The same for any two boards that play alike.
 * @param {{game: Game, board: Board}} table
 */
export function keyOf({ game, board }) {
  const known = keys.get(game) ?? new WeakMap();
  keys.set(game, known);
  const key = known.get(board) ?? keyOfMechanics(mechanicsOf({ game, board }));
  known.set(board, key);
  return key;
}

/** @param {Mechanics} mechanics */
export function keyOfMechanics(mechanics) {
  return hashOf(JSON.stringify(without(mechanics, DRESS)));
}

/**
 * A copy with its fields in order of name.
 * @param {unknown} value
 * @param {string[]} unwanted
 */
function without(value, unwanted) {
  return JSON.parse(JSON.stringify(value, (name, part) => {
    if (unwanted.includes(name) || part === null || part === false) return undefined;
    if (typeof part !== "object" || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => a < b ? -1 : 1));
  }));
}

/**
 * Anyone can write a link, so nothing in it may be large, or more than a number or a plain word.
 * @param {unknown} stored
 * @returns {Mechanics}
 * @throws {TypeError}
 */
export function readMechanics(stored) {
  const { game, board } = asRecord(stored);
  const { squares, columns, goal, ladders, snakes, stages, cells = {}, quizzes = [] } = asRecord(
    board,
  );
  const square = (/** @type {unknown} */ n) => asCount(n, asCount(squares, MOST_SQUARES, 2));
  asCount(columns, 20, 2);
  square(goal);
  for (const { from, to } of [...asList(ladders), ...asList(snakes)].map(asRecord)) {
    [from, to].forEach(square);
  }
  asList(quizzes).forEach(square);
  for (const { last } of asList(stages).map(asRecord)) square(last);
  for (const at of Object.values(asRecord(cells)).flatMap(asList)) asCount(at, 39);
  const { start, tops, maxPlayers, die = { faces: [] } } = asRecord(asRecord(game).rules);
  asCount(start, 1);
  asCount(maxPlayers, 40);
  asList(tops);
  for (const face of asList(asRecord(die).faces)) asCount(face, 20);
  JSON.stringify(stored, (name, part) => {
    if (WORDS.includes(name)) return void Object.values(asRecord(part)).forEach(asString);
    if (typeof part === "number") asCount(part, 1e6, -1e6);
    if (typeof part === "string" && !WORD.test(part)) throw new TypeError("Expected a word.");
    if (Array.isArray(part)) asCount(part.length, MOST_SQUARES);
    return part;
  });
  return /** @type {Mechanics} */ ({ game, board });
}

/**
 * The game as it was played, in such of today's words and pictures as still fit it.
 * @param {Catalogue} today
 * @param {{game: string, board: string}} ids
 * @param {Mechanics} mechanics
 * @returns {Catalogue}
 */
export function asPlayed(today, ids, mechanics) {
  const [own, ownBoard] = presentOf(today, ids);
  if (own && ownBoard && keyOf({ game: own, board: ownBoard }) === keyOfMechanics(mechanics)) {
    return { games: [{ ...own, board: ids.board }], boards: { [ids.board]: ownBoard } };
  }
  const { game, board } = mechanics;
  const ownLinks = [...ownBoard?.ladders ?? [], ...ownBoard?.snakes ?? []];
  const dressed = (/** @type {Link} */ link) => {
    const { name, route, to } = ownLinks.find(({ from }) => from === link.from) ?? {};
    const fits = to === link.to && ownBoard?.squares === board.squares;
    return { name, route: fits && ownBoard.columns === board.columns ? route : undefined, ...link };
  };
  const faces = Object.entries(ownBoard?.faces ?? {}).filter(([id]) => !(+id > board.squares));
  const title = own?.title ?? game.title ?? { und: ids.game };
  return {
    games: [{
      ...today.games[0],
      summary: null,
      ...own,
      ...game,
      id: ids.game,
      board: ids.board,
      title,
    }],
    boards: {
      [ids.board]: {
        ...board,
        id: ids.board,
        title: ownBoard?.title ?? title,
        faces: Object.fromEntries(faces),
        ladders: board.ladders.map(dressed),
        snakes: board.snakes.map(dressed),
        stages: board.stages.map((stage) => ({
          ...stage,
          name: ownBoard?.stages.find(({ id }) => id === stage.id)?.name ?? stage.name,
        })),
      },
    },
  };
}

/**
 * @param {Catalogue} today
 * @param {{game: string, board: string}} ids
 * @returns {[Game | undefined, Board | undefined]}
 */
export function presentOf({ games, boards }, ids) {
  return [
    games.find(({ id }) => id === ids.game),
    Object.values(boards).find(({ id }) => id === ids.board),
  ];
}
