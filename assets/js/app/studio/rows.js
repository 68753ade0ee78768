// A spreadsheet's cells as rows of a game. moksha_build/importing/rows.py reads a file by the same
// rules, and tests/fixtures/sheets holds the two equal.

/** @import { Draft, Kit, Row } from "./draft.js" */
import { sceneOf } from "./compile.js";
import { EMOJI, Refusal, resized, rowsOf, tidy, withRow } from "./draft.js";

const HEADINGS_WITHIN = 12;
export const SKIP = "skip";

/**
 * @typedef {object} Sheet
 * @property {string} title what stood above the headings
 * @property {string[]} headings as typed
 * @property {(string | null)[]} columns what each holds, or SKIP; null until someone has said
 * @property {{line: number, cells: string[]}[]} body
 */

/** @typedef {{line: number, key: string, values: Record<string, string | number>}} BadRow */
/** @typedef {{line: number, square: number, row: Row}} GoodRow `square` is 0 in a bare list */

/**
 * Tabs part the cells, unless commas or semicolons make more sense of the headings.
 * @param {string} text
 * @param {Kit} kit
 */
export function cellsOf(text, kit) {
  const plain = text.replace(/\r\n?/g, "\n");
  const score = (/** @type {string} */ mark) =>
    headingRow(split(plain.slice(0, 20_000), mark), kit).found;
  return split(
    plain,
    ["\t", ",", ";"].reduce((best, mark) => score(mark) > score(best) ? mark : best),
  );
}

/**
 * A cell that only begins with a quotation mark keeps it.
 * @param {string} text
 * @param {string} mark
 */
function split(text, mark) {
  const cell = new RegExp(`(?:"([^"]*(?:""[^"]*)*)"|([^${mark}\\n]*))(${mark}|\\n|$)`, "gy");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(cell)) {
    rows[rows.length - 1].push(bare ?? quoted.replaceAll('""', '"'));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** @param {string[][]} cells */
export function textOfCells(cells) {
  const written = (/** @type {string} */ cell) =>
    /["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return cells.map((row) => row.map(written).join("\t")).join("\n");
}

/**
 * @param {string[][]} written
 * @param {Kit} kit
 * @returns {Sheet}
 * @throws {Refusal}
 */
export function sheetOf(written, kit) {
  const { rows, columns: widest } = kit.limits;
  const cells = written.map((row) => row.map(tidy));
  if (cells.some((row, at) => row.slice(at < rows ? widest : 0).some(Boolean))) {
    throw new Refusal("studio.too-many-rows", { rows, columns: widest });
  }
  const { top } = headingRow(cells, kit);
  const headings = cells[top] ?? [];
  const body = cells.map((row, at) => ({ line: at + 1, cells: row.slice(0, widest) }))
    .filter(({ line, cells }) =>
      line > top + 1 && cells.some(Boolean) && `${cells}` !== `${headings}`
    );
  const numbered =
    2 * body.filter(({ cells }) => numberOf(cells[0]) !== null).length >= body.length;
  /** @type {Sheet["columns"]} */
  const columns = [];
  for (let at = 0; at < Math.max(0, ...body.map(({ cells }) => cells.length)); at++) {
    const unheaded = numbered ? (at ? null : "square") : ["question", "answer"][at] ?? "wrong";
    const column = top < 0 ? unheaded : columnOf(headings[at] ?? "", kit);
    const fresh = column === "wrong" || !columns.includes(column);
    columns.push(fresh && column ? column : body.some(({ cells }) => cells[at]) ? null : SKIP);
  }
  return {
    title: cells.slice(0, Math.max(0, top)).flat().find(Boolean) ?? "",
    headings,
    columns,
    body,
  };
}

/**
 * @param {Sheet} sheet
 * @param {Kit} kit
 */
export function readRows({ columns, body }, kit) {
  /** @type {{good: GoodRow[], bad: BadRow[]}} */
  const read = { good: [], bad: [] };
  for (const { line, cells } of body) {
    try {
      const { square, row } = rowOf(cells, columns, kit);
      const twin = square && read.good.find((other) => other.square === square);
      if (twin) throw new Refusal("studio.row-twice", { square, other: twin.line });
      if (square || Object.keys(row).length) read.good.push({ line, square, row });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      read.bad.push({ line, key: error.key, values: error.values });
    }
  }
  return read;
}

/**
 * @param {string[]} cells
 * @param {Sheet["columns"]} columns
 * @param {Kit} kit
 */
function rowOf(cells, columns, kit) {
  const { limits } = kit;
  const cell = (/** @type {string} */ column) => cells[columns.indexOf(column)] ?? "";
  const square = numberOf(cell("square")) ?? 0;
  if (columns.includes("square") && (square < 1 || square > limits.squares)) {
    throw new Refusal("studio.row-square", {
      cell: cell("square").slice(0, 40),
      most: limits.squares,
    });
  }
  // A dash is how many people write "none".
  const to = /^[-–—]*$/.test(cell("to")) ? undefined : numberOf(cell("to"));
  if (to === null || Number(to) > limits.squares || to === square || (!square && to)) {
    throw new Refusal("studio.row-to", { cell: cell("to").slice(0, 40) });
  }
  const [question, answer, picture] = ["question", "answer", "picture"].map(cell);
  const wrong = [
    ...new Set(cells.filter((each, at) => columns[at] === "wrong" && each && each !== answer)),
  ];
  if ((answer && !question) || (wrong.length && !answer)) throw new Refusal("studio.row-quiz");
  if (wrong.length > limits.wrong || cells.some(({ length }) => length > limits.text)) {
    throw new Refusal("studio.row-limit", { wrong: limits.wrong, letters: limits.text });
  }
  const scene = picture.toLowerCase().replace(
    /\/\d+$/,
    (end) => `/${end.slice(1).padStart(3, "0")}`,
  );
  const shown = EMOJI.test(picture)
    ? { emoji: picture }
    : sceneOf(kit, scene)
    ? { picture: scene }
    : { wants: picture };
  const all = { to, title: cell("title"), story: cell("story"), question, answer, wrong, ...shown };
  const filled = Object.entries(all).filter(([, value]) => String(value ?? "") !== "");
  return { square, row: /** @type {Row} */ (Object.fromEntries(filled)) };
}

/**
 * The least that holds these rows.
 * @param {GoodRow[]} good
 */
export function squaresNeeded(good) {
  const named = good.map(({ square, row }) =>
    square ? Math.max(square, row.to ?? 0) : good.length + 1
  );
  return Math.max(2, ...named);
}

/**
 * Gives a bare list its squares: snakes and ladders that have no question first, then evenly.
 * @param {GoodRow[]} good
 * @param {Draft} draft with room for them
 * @returns {GoodRow[]}
 */
export function placed(good, draft) {
  if (good.some(({ square }) => square)) return good;
  const all = Array.from({ length: draft.squares - 1 }, (_, at) => at + 1);
  const unasked = all.filter((square) => !draft.rows[square]?.question);
  const free = unasked.length < good.length ? all : unasked;
  const linked = rowsOf(draft).filter(([square, { to }]) =>
    to !== undefined && free.includes(square)
  )
    .sort(([a, one], [b, other]) => Math.sign(Number(one.to) - a) - Math.sign(Number(other.to) - b))
    .map(([square]) => square).slice(0, good.length);
  const [rest, count] = [
    free.filter((square) => !linked.includes(square)),
    good.length - linked.length,
  ];
  const even = Array.from(
    { length: count },
    (_, at) => rest[Math.floor(((2 * at + 1) * rest.length) / (2 * count))],
  );
  return [...linked, ...even].sort((a, b) => a - b).map((square, at) => ({ ...good[at], square }));
}

/**
 * The columns that the sheet has replace what those squares held. All else is kept.
 * @param {Draft} draft
 * @param {Sheet} sheet
 * @param {GoodRow[]} good
 * @param {number} squares
 */
export function withSheet(draft, { title, columns }, good, squares) {
  const quiz = columns.includes("question") ? ["answer", "wrong"] : [];
  const emptied = [...columns, ...quiz].filter((column) => column && column !== "picture");
  const sized = resized({ ...draft, title: draft.title || title }, squares);
  return placed(good, sized).reduce((next, { square, row }) =>
    withRow(next, square, {
      ...Object.fromEntries(emptied.map((column) => [column, undefined])),
      ...row.emoji && { picture: undefined },
      ...row,
    }), sized);
}

/**
 * @param {string[][]} cells
 * @param {Kit} kit
 */
function headingRow(cells, kit) {
  let best = { found: 0, top: -1 };
  const filled = [...cells.entries()].filter(([, row]) => row.some(tidy));
  for (const [top, row] of filled.slice(0, HEADINGS_WITHIN)) {
    const found = new Set(
      row.slice(0, kit.limits.columns).flatMap((cell) => columnOf(cell, kit) ?? []),
    );
    const enough = found.size > 1 || found.has("square") || found.has("question");
    if (enough && found.size > best.found) best = { found: found.size, top };
  }
  return best;
}

/**
 * @param {string} heading
 * @param {Kit} kit
 */
function columnOf(heading, { headings }) {
  const key = lettersOf(heading);
  const known = (/** @type {string} */ column) =>
    headings[column].some((name) => lettersOf(name) === key);
  return (key && Object.keys(headings).find(known)) || null;
}

/**
 * Without its number, spaces, case or nuktas, which people type as they please.
 * @param {string} heading
 */
export function lettersOf(heading) {
  return heading.slice(0, 100).normalize("NFKD").toLowerCase().replace(
    /[^\p{L}\p{M}]|\u093c/gu,
    "",
  );
}

/**
 * In the digits of any script, each of which Unicode lays out from 0 to 9.
 * @param {string} cell
 */
export function numberOf(cell = "") {
  const [, digits] = /^['+]?(\p{Nd}{1,6})(?:[.,]0{0,2})?$/u.exec(cell.trim()) ?? [];
  if (!digits) return null;
  return [...digits].reduce((number, digit) => {
    const code = Number(digit.codePointAt(0));
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
    return number * 10 + before % 10;
  }, 0);
}
