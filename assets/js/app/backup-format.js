// The file that carries everything stored to another device: each record just as it is stored.

/** @import { Catalogue, Wish } from "../engine/setup.js" */
/** @import { Saves, Slot } from "./saves.js" */
/** @import { Format, Store } from "./store.js" */
import { setUp } from "../engine/setup.js";
import { MET } from "./collection.js";
import { LIVES } from "./lives.js";
import { CHOSEN } from "./preferences.js";
import { fingerprint, readSession } from "./save-format.js";
import { SHELF, SLOTS } from "./saves.js";
import { SIDES } from "./sides.js";
import { asRecord, asString, readRecord, writeRecord } from "./store.js";

const KIND = "moksha-patam";
const VERSION = 1;
/** More than a browser will store for one site. */
export const MOST_BYTES = 20_000_000;

/** @typedef {ReturnType<typeof readBackup>} Backup */

export class BadBackup extends Error {
  /** @param {"foreign" | "damaged" | "newer"} fault */
  constructor(fault) {
    super(`The file is ${fault}.`);
    this.fault = fault;
  }
}

/**
 * @param {Saves} saves
 * @returns {Format<any>[]}
 */
function carried(saves) {
  return [CHOSEN, MET, SIDES, LIVES, SHELF, ...SLOTS.map((slot) => saves.format(slot))];
}

/**
 * @param {Store} store
 * @param {Saves} saves
 */
export function writeBackup(store, saves) {
  const records = carried(saves).flatMap((format) => {
    const value = store.load(format);
    return value === null ? [] : [[format.name, writeRecord(format, value)]];
  });
  return JSON.stringify({ kind: KIND, version: VERSION, records: Object.fromEntries(records) });
}

/**
 * Checks the whole file and stores nothing.
 * @param {string} text
 * @param {Catalogue} catalogue
 * @param {Saves} saves
 * @throws {BadBackup}
 */
export function readBackup(text, catalogue, saves) {
  if (!text.includes(`"${KIND}"`)) throw new BadBackup("foreign");
  try {
    const file = asRecord(JSON.parse(text));
    if (file.kind !== KIND) throw new BadBackup("foreign");
    checkVersion(file, VERSION);
    const records = asRecord(file.records);
    const formats = carried(saves);
    for (const [name, record] of Object.entries(records)) {
      checkVersion(asRecord(record), formats.find((each) => each.name === name)?.version ?? 0);
    }
    return readRecords(records, catalogue);
  } catch (error) {
    throw error instanceof BadBackup ? error : new BadBackup("damaged");
  }
}

/**
 * @param {Record<string, unknown>} record
 * @param {number} known
 */
function checkVersion({ version }, known) {
  if (typeof version === "number" && version > known) throw new BadBackup("newer");
  if (version !== known) throw new BadBackup("damaged");
}

/**
 * @param {Record<string, unknown>} records
 * @param {Catalogue} catalogue
 */
function readRecords(records, catalogue) {
  /** @type {<T>(format: Format<T>) => T | null} */
  const read = (format) => format.name in records ? readRecord(format, records[format.name]) : null;
  /** @type {{saved: unknown, slot?: Slot}[]} */
  const found = [
    ...SLOTS.filter((slot) => slot in records).map((slot) => ({ saved: records[slot], slot })),
    ...(read(SHELF) ?? []).map((saved) => ({ saved })),
  ];
  const games = found.filter(({ saved }) => hasItsBoard(catalogue, saved))
    .map(({ saved, slot }) => ({ session: readSession(catalogue, saved), slot }));
  const lives = read(LIVES) ?? [];
  // A life on a board that is not here can still be listed. Any other must replay.
  for (const { game } of lives) if (hasItsBoard(catalogue, game)) readSession(catalogue, game);
  return {
    games,
    /** How many games were played on a board that this copy lacks. */
    strangers: found.length - games.length,
    lives,
    sides: read(SIDES) ?? [],
    met: read(MET) ?? [],
    chosen: read(CHOSEN) ?? {},
  };
}

/**
 * @param {Catalogue} catalogue
 * @param {unknown} saved
 * @throws {TypeError} if it is no saved game at all
 */
function hasItsBoard(catalogue, saved) {
  const { id, moves, mechanics, setup } = asRecord(saved);
  const wish = asRecord(setup);
  [id, moves, mechanics, wish.game, wish.board].forEach(asString);
  if (!catalogue.games.some((game) => game.id === wish.game)) return false;
  if (!Object.hasOwn(catalogue.boards, String(wish.board))) return false;
  return fingerprint(setUp(catalogue, /** @type {Wish} */ (wish))) === mechanics;
}
