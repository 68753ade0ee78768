// The file that carries everything stored to another device, readable or not. Importing only adds.

/** @import { Collection } from "../collection.js" */
/** @import { Games } from "../games.js" */
/** @import { Preferences } from "../preferences.js" */
/** @import { Archive } from "./archive.js" */
/** @import { SavedGame } from "./saved-game.js" */
/** @import { Store } from "./store.js" */
import { CHOSEN } from "../preferences.js";
import { BOARDS, GAMES, MECHANICS, unreadName } from "./archive.js";
import { isFormat1, readFormat1 } from "./format-1.js";
import { SAVED_GAME } from "./saved-game.js";
import { readRecord } from "./store.js";
import { TABLES } from "./tables.js";
import { asRecord, ifSound } from "./values.js";

const KIND = "moksha-patam";
const VERSION = 2;
/** More than a browser will store for one site. */
export const MOST_BYTES = 20_000_000;

/**
 * @typedef {object} Device
 * @property {Store} store
 * @property {Archive} archive
 * @property {Games} games
 * @property {Collection} collection
 * @property {Collection} stories
 * @property {Preferences} preferences
 */

export class BadBackup extends Error {
  /** @param {"foreign" | "damaged" | "newer" | "large"} fault */
  constructor(fault) {
    super(`The file is ${fault}.`);
    this.fault = fault;
  }
}

/** @param {Store} store */
export function writeBackup(store) {
  const records = store.names().sort().map((name) => {
    const text = store.text(name) ?? "";
    return [name, ifSound(() => asRecord(JSON.parse(text))) ?? text];
  });
  return JSON.stringify({ kind: KIND, version: VERSION, records: Object.fromEntries(records) });
}

/**
 * @param {string} text
 * @returns {[string, string][]} each record's name and text
 * @throws {BadBackup}
 */
export function readBackup(text) {
  const file = ifSound(() => asRecord(JSON.parse(text)));
  if (file ? file.kind !== KIND : !text.includes(`"${KIND}"`)) throw new BadBackup("foreign");
  if (Number(file?.version) > VERSION) throw new BadBackup("newer");
  const records = ifSound(() => asRecord(file?.records));
  if (!records || ![1, VERSION].includes(Number(file?.version))) throw new BadBackup("damaged");
  return Object.entries(records).map((
    [name, record],
  ) => [name, typeof record === "string" ? record : JSON.stringify(record)]);
}

/**
 * Doing it twice adds nothing more.
 * @param {[string, string][]} records
 * @param {Device} device
 * @returns how many games, lives and Codex entries were added, and how many items were unreadable
 */
export function importBackup(records, device) {
  const { store, archive, games, collection } = device;
  const metBefore = collection.size;
  const old = readFormat1(records.filter(([name]) => isFormat1(name)));
  const arriving = [...old.games];
  const tables = records.map(([, text]) => readRecord(TABLES, text)).find(Boolean);
  const unread = old.unread.map((text) => [unreadName(text), text]);
  for (const [name, text] of records) {
    const game = name.startsWith(GAMES) && readRecord(SAVED_GAME, text);
    const id = name.slice(GAMES.length);
    const slot = tables?.[archive.project]?.game === id ? "game" : undefined;
    if (game) arriving.push({ game: { ...game, id }, slot });
    else if (!old.read.includes(name) && !takeIn(name, text, device)) unread.push([name, text]);
  }
  for (const [name, text] of unread) {
    const isFree = (/** @type {string} */ place) => (store.text(place) ?? text) === text;
    let place = name.includes("/") && isFree(name) ? name : unreadName(text);
    while (!isFree(place)) place += "+";
    store.put(place, text);
  }

  const adopted = arriving.map(({ game, slot }) => ({ ...archive.adopt(game), slot }));
  games.offer(adopted.find(({ slot }) => slot === "game")?.saved);
  const added = adopted.flatMap(({ added }) => added);
  const lives = added.filter((part) => part !== "game").length;
  const entries = collection.size - metBefore;
  return { games: added.length - lives, lives, entries, unread: unread.length };
}

/**
 * @param {string} name
 * @param {string} text
 * @param {Device} device
 * @returns {boolean} whether it was understood
 */
function takeIn(name, text, { archive, collection, stories, preferences }) {
  const [kind] = name.split("~");
  const mechanics = name.startsWith(BOARDS) && readRecord(MECHANICS, text);
  if (mechanics) archive.keepMechanics(mechanics);
  const chosen = kind === CHOSEN.name && readRecord(CHOSEN, text);
  if (chosen) preferences.adopt(chosen);
  const gathered = [collection, stories].find(({ format }) => format.name === kind);
  const met = gathered && readRecord(gathered.format, text);
  if (met) gathered.meet(met);
  return Boolean(mechanics || chosen || met || (kind === TABLES.name && readRecord(TABLES, text)));
}
