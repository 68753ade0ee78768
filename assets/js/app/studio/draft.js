// The game being made: one language, and a row to a square. It is never changed in place, so each
// edit can be undone. moksha_build/importing reads the same record from a saved game.

/** @import { Board, Game, Text } from "../../engine/types.js" */
import { asCount, asList, asRecord } from "../stored/values.js";

export const VERSION = 1;
export const TEXTS = /** @type {const} */ (["title", "story", "question", "answer"]);
export const TOPS = /** @type {const} */ (["exact", "bounce", "reach"]);
export const MOST_COLUMNS = 20;
export const MOST_PLAYERS = 12;
export const MOST_MINUTES = 240;
export const EMOJI = /^[^\p{L}\p{N}_./\\]{1,16}$/u;
const UNSEEN = /[^\P{Cc}\n\t]|[\u200b\u200e\u200f\u2060\ufeff]|\p{Cs}/gu;

/**
 * @typedef {object} Row
 * @property {number} [to]
 * @property {string} [title]
 * @property {string} [story]
 * @property {string} [question] with no answer, it is one to talk over
 * @property {string} [answer]
 * @property {string[]} [wrong]
 * @property {string} [picture] one of our scenes, or a photo's name
 * @property {string} [emoji]
 * @property {string} [wants] the file that a spreadsheet named, until it is added
 */

/**
 * As in a board.json.
 * @typedef {{top?: (typeof TOPS)[number][], meeting?: "evict", "enter-on"?: number, "again-on"?: number, "right-answers"?: number}} HouseRules
 */

/**
 * @typedef {object} Draft
 * @property {number} version
 * @property {string} id keeps its saved games apart from any other's
 * @property {string} lang
 * @property {string} controls the language of its buttons
 * @property {string} title
 * @property {string} summary
 * @property {number} squares
 * @property {number} columns
 * @property {HouseRules} rules
 * @property {Record<number, Row>} rows
 * @property {number} players for whom its length is reckoned
 * @property {number} minutes of the lesson
 */

/**
 * What the build hands the studio.
 * @typedef {object} Kit
 * @property {Record<string, string[]>} headings each column's names
 * @property {Record<string, number>} limits see moksha_build/model/sheet.py
 * @property {Game} game with every field at its default
 * @property {Board} board likewise
 * @property {{title: Text, summary: Text, squares: number, rows: Record<number, Record<string, unknown>>}} starter
 * @property {Record<string, [string, string, string] | undefined>} scenes symbol, board and card
 * @property {Record<string, Text>} strings
 * @property {string} shell the page, with holes for its parts
 */

/** Something that cannot be done, with the message that says why. */
export class Refusal extends Error {
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  constructor(key, values = {}) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/**
 * @param {Kit} kit
 * @param {Pick<Draft, "id" | "lang" | "controls">} own
 * @returns {Draft}
 */
export function blankDraft({ board: { squares, columns } }, own) {
  const empty = { title: "", summary: "", rules: {}, rows: {} };
  return { version: VERSION, ...own, ...empty, squares, columns, players: 4, minutes: 20 };
}

/**
 * @param {Draft} draft
 * @returns {[number, Row][]} those that are on the board; the rest wait for it to grow again
 */
export function rowsOf({ rows, squares }) {
  return Object.entries(rows).flatMap(([id, row]) => +id <= squares ? [[+id, row]] : []);
}

/**
 * @param {Draft} draft
 * @param {number} square
 * @param {Row} changes an empty one takes that field away
 * @returns {Draft}
 */
export function withRow(draft, square, changes) {
  const filled = Object.entries({ ...draft.rows[square], ...changes })
    .filter(([, value]) => value !== undefined && String(value) !== "");
  const { [square]: _, ...rows } = draft.rows;
  return {
    ...draft,
    rows: filled.length ? { ...rows, [square]: Object.fromEntries(filled) } : rows,
  };
}

/**
 * With a width near the square root that leaves no row short, if there is one.
 * @param {Draft} draft
 * @param {number} squares
 * @returns {Draft}
 */
export function resized(draft, squares) {
  if (squares === draft.squares) return draft;
  const root = Math.sqrt(squares);
  const [even] = Array.from({ length: MOST_COLUMNS - 1 }, (_, at) => at + 2)
    .filter((n) => squares % n === 0 && n >= root / 1.3 && n <= root * 1.3)
    .sort((a, b) => Math.abs(a - root) - Math.abs(b - root));
  return { ...draft, squares, columns: even ?? Math.max(2, Math.ceil(root)) };
}

/**
 * What a drag between two squares does: it moves an end of a snake or ladder, or makes a new one.
 * @param {Draft} draft
 * @param {number} from
 * @param {number} to
 * @returns {Draft} the same one, if that square cannot take it
 */
export function dragged(draft, from, to) {
  const leads = draft.rows[from]?.to;
  if (from === to) return draft;
  if (leads !== undefined) {
    if (draft.rows[to]?.to !== undefined || leads === to) return draft;
    return withRow(withRow(draft, from, { to: undefined }), to, { to: leads });
  }
  const [start = from] = rowsOf(draft).find(([, row]) => row.to === from) ?? [];
  return start === to ? draft : withRow(draft, start, { to });
}

/** @param {string} typed */
export function tidy(typed) {
  return typed.replace(UNSEEN, "").normalize().trim();
}

/** @param {string | undefined} picture */
export function isPhoto(picture) {
  return /^photo-\w+$/.test(picture ?? "");
}

/**
 * Anyone can write a file or a link, so only known fields are kept, each within its limits.
 * @param {unknown} stored
 * @param {Kit["limits"]} limits
 * @returns {Draft}
 * @throws {Refusal}
 */
export function readDraft(stored, limits) {
  if (Object(stored).version > VERSION) throw new Refusal("studio.too-new");
  /** @type {(value: unknown, pattern?: RegExp) => string} */
  const text = (value, pattern = /^/) => {
    if (typeof value === "string" && value.length <= limits.text && pattern.test(value)) {
      return value;
    }
    throw new TypeError("Expected a text.");
  };
  const tag = (/** @type {unknown} */ value) =>
    Intl.getCanonicalLocales(text(value, /^[a-z]{2,3}(-\w+){0,6}$/))[0];
  try {
    const saved = asRecord(stored);
    const rules = asRecord(saved.rules);
    /** @type {Draft} */
    const draft = {
      version: asCount(saved.version, VERSION, VERSION),
      id: text(saved.id, /^[a-z\d-]{1,40}$/),
      lang: tag(saved.lang),
      controls: tag(saved.controls),
      title: text(saved.title),
      summary: text(saved.summary),
      squares: asCount(saved.squares, limits.squares, 2),
      columns: asCount(saved.columns, MOST_COLUMNS, 2),
      rules: {
        ...Array.isArray(rules.top) &&
          { top: [TOPS.find((top) => `${rules.top}` === top) ?? "exact"] },
        ...rules.meeting === "evict" && { meeting: rules.meeting },
        ..."enter-on" in rules && { "enter-on": asCount(rules["enter-on"], 6, 1) },
        ..."again-on" in rules && { "again-on": asCount(rules["again-on"], 6, 1) },
        ..."right-answers" in rules && { "right-answers": asCount(rules["right-answers"], 100) },
      },
      rows: {},
      players: asCount(saved.players, MOST_PLAYERS, 1),
      minutes: asCount(saved.minutes, MOST_MINUTES, 1),
    };
    for (const [id, written] of Object.entries(asRecord(saved.rows))) {
      const row = asRecord(written);
      const square = asCount(Number(id), limits.squares, 1);
      const names = [...TEXTS, "picture", "emoji", "wants"].filter((name) => name in row);
      const wrong = asList(row.wrong ?? []).map((each) => text(each));
      asCount(wrong.length, limits.wrong);
      if (row.to === square) throw new RangeError("It leads nowhere.");
      draft.rows[square] = {
        ...Object.fromEntries(names.map((name) => [name, text(row[name])])),
        ..."to" in row && { to: asCount(row.to, limits.squares) },
        ...wrong.length > 0 && { wrong },
      };
    }
    return draft;
  } catch {
    throw new Refusal("studio.damaged");
  }
}
