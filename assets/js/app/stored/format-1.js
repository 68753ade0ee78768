// The migration from format 1, which kept games in two slots and a shelf, with their lives and
// sides in two more lists.

/** @import { Archive } from "./archive.js" */
/** @import { SavedGame } from "./saved-game.js" */
/** @import { Store } from "./store.js" */
import { unreadName } from "./archive.js";
import { SAVED_GAME } from "./saved-game.js";
import { readRecord } from "./store.js";
import { TABLES } from "./tables.js";
import { asList, asRecord, asString, ifSound } from "./values.js";

const NAME = /^(game|linked|shelf|lives|sides)(~\d+)?$/;

/** @param {string} name */
export function isFormat1(name) {
  return NAME.test(name);
}

/**
 * The old records go only once all that was in them is safely stored anew.
 * @param {Store} store
 * @param {Archive} archive
 */
export function migrate(store, archive) {
  const names = store.names().filter(isFormat1).sort();
  if (!names.length) return;
  const { games, unread, read } = readFormat1(names.map((name) => [name, store.text(name) ?? ""]));
  const tables = store.load(TABLES) ?? {};
  for (const { game, slot } of games) {
    const { saved } = archive.adopt(game);
    if (slot) tables[archive.project] = { ...tables[archive.project], [slot]: saved.id };
  }
  for (const text of unread) store.put(unreadName(text), text);
  if (read.length) store.save(TABLES, tables);
  if (unread.length || (read.length < names.length && !store.load(TABLES))) store.tell("damaged");
  if (store.durable) read.forEach((name) => store.remove(name));
}

/**
 * @param {[string, string][]} records each name with its text
 * @returns {{games: {game: SavedGame, slot?: string}[], unread: string[], read: string[]}}
 *   `unread` holds the items that are unsound, and `read` names the records that were taken apart
 */
export function readFormat1(records) {
  /** @type {Record<string, unknown[]>} */
  const items = { game: [], linked: [], shelf: [], lives: [], sides: [] };
  const read = records.filter(([name, text]) => {
    const [kind] = name.split("~");
    const list = readRecord({ version: 1, read: (record) => itemsOf(kind, record) }, text);
    items[kind].push(...list ?? []);
    return list;
  }).map(([name]) => name);

  /** @type {string[]} */
  const unread = [];
  /** @type {<T>(list: unknown[], convert: (item: Record<string, unknown>) => T) => T[]} */
  const sound = (list, convert) =>
    list.flatMap((item) => {
      const converted = ifSound(() => convert(asRecord(item)));
      if (!converted) unread.push(JSON.stringify(item));
      return converted ? [converted] : [];
    });
  const sides = new Map(sound(items.sides, ({ id, sides }) => [asString(id), asList(sides)]));
  const unfinished = (/** @type {Record<string, unknown>} */ game) =>
    gameOf(game, { sides: sides.get(asString(game.id)) ?? [] });
  // Each life held its game as it stood then, so the shorter come first and the longer add to them.
  const lived = sound(items.lives, livedGame).sort((a, b) => a.moves.length - b.moves.length);
  const games = [
    ...[...lived, ...sound(items.shelf, unfinished)].map((game) => ({ game })),
    ...["linked", "game"].flatMap((slot) =>
      sound(items[slot], unfinished).map((game) => ({ game, slot }))
    ),
  ];
  return { games, unread, read };
}

/**
 * @param {string} kind
 * @param {Record<string, unknown>} record
 */
function itemsOf(kind, record) {
  if (kind === "game" || kind === "linked") return [record];
  return asList(kind === "lives" ? record.lives : record.games);
}

/** @param {Record<string, unknown>} life */
function livedGame({ at, player, ending, years, turns, sides, game }) {
  return gameOf(asRecord(game), {
    at,
    sides: asList(sides).map((side) => ({ player, ...asRecord(side) })),
    lives: [{ player, at, ending, years, turns }],
    gone: { game: "erased" },
  });
}

/**
 * @param {Record<string, unknown>} game
 * @param {object} known
 * @returns {SavedGame}
 */
function gameOf({ id, mechanics, setup, moves }, known) {
  const turns = asString(moves).split(" ").filter((move) => /^\d/.test(move)).length;
  const blank = { project: "", at: 0, mechanics: "", origin: {}, over: false, lives: [], gone: {} };
  const fingerprint = asString(mechanics) || "none";
  return {
    ...SAVED_GAME.read({ ...blank, fingerprint, setup, moves, turns, ...known }),
    id: asString(id),
  };
}
