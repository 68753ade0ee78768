// A game as it is stored: its setup, moves and sides, and enough about its lives to list them.

/** @import { Catalogue } from "../../engine/setup.js" */
/** @import { Setup, Table } from "../../engine/types.js" */
/** @import { Outcome } from "../biography.js" */
/** @import { Origin, Side } from "../session.js" */
import { ageOf } from "../../engine/rules/years.js";
import { setUp } from "../../engine/setup.js";
import { outcomeOf } from "../biography.js";
import { Session } from "../session.js";
import { keyOf } from "./mechanics.js";
import { readAction, writeAction } from "./moves.js";
import { asCount, asList, asRecord, asString, hashOf } from "./values.js";

const MOST_MOVES = 100_000;
const OUTCOMES = ["moksha", "fall", "years", "won", "stage", "heaven", "lived", "behind"];

/**
 * @typedef {object} KeptLife
 * @property {number} player
 * @property {number} at when it ended, in milliseconds since 1970
 * @property {Outcome} ending
 * @property {number} years
 * @property {number} turns
 */

/**
 * @typedef {object} SavedGame
 * @property {string} id the end of the name that it is stored under
 * @property {string} project empty if no board has yet matched its fingerprint
 * @property {number} at when it was last played
 * @property {string} mechanics their key, or else
 * @property {string} [fingerprint] all that format 1 kept of them
 * @property {Setup} setup
 * @property {Origin} origin
 * @property {string} moves
 * @property {Side[]} sides
 * @property {boolean} over
 * @property {number} turns
 * @property {KeptLife[]} lives
 * @property {Record<string, "removed" | "erased">} gone by part: "game", or a player's number
 */

export const SAVED_GAME = { version: 2, read: readSavedGame };

/**
 * @param {Record<string, unknown>} record
 * @returns {Omit<SavedGame, "id">}
 */
function readSavedGame(record) {
  const { version: _, project, mechanics, setup, origin, moves, sides, lives, gone } = record;
  const { game, board, players } = asRecord(setup);
  const seats = asList(players).map((seat) => asString(asRecord(seat).name));
  [project, mechanics, game, board, moves].forEach(asString);
  [record.at, record.turns].forEach((count) => asCount(count, 8e15));
  [origin, gone].forEach(asRecord);
  for (const { player, card, school } of asList(sides).map(asRecord)) {
    asCount(player);
    [card, school].forEach(asString);
  }
  for (const { player, at, ending, years, turns } of asList(lives).map(asRecord)) {
    asCount(player, seats.length - 1);
    [at, years, turns].forEach((count) => asCount(count, 8e15));
    if (!OUTCOMES.includes(asString(ending))) throw new RangeError("There is no such ending.");
  }
  return /** @type {SavedGame} */ (record);
}

/**
 * @param {Session} session
 * @param {string} project
 * @param {number} now
 * @param {KeptLife[]} [known] lives that had ended before now
 * @returns {SavedGame}
 */
export function writeSession(session, project, now, known = []) {
  const { id, table, state, origin, sides } = session;
  const lives = state.players.flatMap(({ counters: { years }, turns }, player) => {
    const ending = outcomeOf({ session, player });
    if (!ending || table.setup.players[player].computer) return [];
    // A player left behind in a race is listed only for the sides that they took.
    if (ending === "behind" && !session.sidesOf(player).length) return [];
    const at = known.find((life) => life.player === player)?.at ?? now;
    return { player, at, ending, years, turns };
  });
  return {
    id,
    project,
    at: now,
    mechanics: keyOf(table),
    setup: table.setup,
    origin,
    moves: movesOf(session),
    sides,
    over: state.over,
    turns: state.players.reduce((sum, { turns }) => sum + turns, 0),
    lives,
    gone: {},
  };
}

/** @param {Session} session */
export function movesOf({ actions }) {
  return actions.map(writeAction).join(" ");
}

/**
 * @param {Catalogue} catalogue holding the board that it was played on
 * @param {Pick<SavedGame, "id" | "setup" | "origin" | "moves" | "sides" | "fingerprint">} saved
 * @throws {Error} unless every move replays
 */
export function replay(catalogue, { id, setup, origin, moves, sides, fingerprint }) {
  const table = setUp(catalogue, setup);
  if (fingerprint !== undefined && fingerprint !== fingerprintOf(table)) {
    throw new RangeError("The board has changed.");
  }
  const words = moves.split(" ").filter(Boolean);
  if (words.length > MOST_MOVES) throw new RangeError("No game has so many moves.");
  const session = new Session(table, id, origin);
  for (const word of words) session.play(readAction(word));
  session.sides = sides;
  return session;
}

/**
 * As format 1 made it. That knew none of the later rules, so a board with one cannot match.
 * @param {Table} table
 */
function fingerprintOf({ board, rules, start, finishAbove, leadsTo }) {
  const ages = leadsTo.map((_, square) => ageOf(board, square));
  const { meeting, race, choiceFrom, lifespan, coin, ...others } = rules;
  const known = ["start", "tops", "twoDiceAbove", "minPlayers", "maxPlayers"];
  if (Object.entries(others).some(([name, set]) => set && !known.includes(name))) return null;
  const mechanics = [board.goal, start, finishAbove, meeting, race, choiceFrom, lifespan, coin];
  return hashOf(JSON.stringify([mechanics, leadsTo, ages]));
}

/**
 * Whether `later` is the same game as `earlier`, with the same moves and perhaps more. Names may be
 * corrected in the course of a game.
 * @param {SavedGame} earlier
 * @param {SavedGame} later
 */
export function leadsTo(earlier, later) {
  const terms = (/** @type {SavedGame} */ { project, mechanics, fingerprint, setup }) =>
    JSON.stringify(
      [project, mechanics, fingerprint, setup],
      (key, part) => key === "name" ? "" : part,
    );
  return terms(earlier) === terms(later) &&
    (!earlier.moves || `${later.moves} `.startsWith(`${earlier.moves} `));
}

/**
 * Whether it is unfinished, and holds something that a player made.
 * @param {SavedGame} saved
 */
export function isUnfinished({ over, moves, sides, setup }) {
  return !over && Boolean(moves || sides.length || setup.players.some(({ name }) => name));
}

/**
 * @param {SavedGame} saved
 * @returns {string[]} what a player can see of it, and remove: "game", and its lives by number
 */
export function partsOf(saved) {
  const parts = saved.lives.map(({ player }) => String(player));
  return (isUnfinished(saved) ? ["game", ...parts] : parts).filter((p) =>
    saved.gone[p] !== "erased"
  );
}
