// How long a draft takes, and snakes and ladders placed so that it takes a given time.

/** @import { Draft, Kit } from "./draft.js" */
import { drawAside } from "../../rng.js";
import { secondsWithin } from "../length.js";
import { playTrials } from "../trials.js";
import { tableOf } from "./compile.js";
import { rowsOf, withRow } from "./draft.js";
import { faultsOf, isEndless } from "./faults.js";

const SQUARES_TO_A_PAIR = 12;
const HALVINGS = 6;
const NUDGES = 8;
const CLOSE_SECONDS = 25;
const LONGEST = 45;

/** @typedef {{from: number, up: boolean}} Start */

/**
 * Fewer games are played on a large board, so that the answer keeps up with the editing.
 * @param {Draft} draft with no faults
 * @param {Kit} kit
 * @param {() => boolean} [wanted]
 */
export function trialsOf(draft, kit, wanted) {
  const tens = Math.round(5000 / (draft.squares * draft.players));
  return playTrials(tableOf(draft, kit), { wanted, games: 10 * Math.min(40, Math.max(6, tens)) });
}

/**
 * A snake or ladder that starts on a written card stays there, and only its length changes. Others
 * are added on bare squares, and on written ones only if the time cannot be reached without.
 * @param {Draft} draft
 * @param {Kit} kit
 * @param {number} share of the games, which are to be over in the lesson's minutes
 * @param {() => boolean} [wanted]
 * @returns {Promise<Draft | null>} the nearest that was found, or null if no longer wanted
 */
export async function fitted(draft, kit, share, wanted = () => true) {
  const { squares, rows } = draft;
  const target = draft.minutes * 60;
  let best = { draft, miss: Infinity };
  const isClose = () => best.miss < CLOSE_SECONDS || !wanted();

  /** @type {(starts: Start[], hardness: number, salt?: number) => Promise<number>} seconds over */
  async function excess(starts, hardness, salt = 0) {
    const tried = laid(draft, starts, hardness, salt);
    const playable = !isEndless(faultsOf(tried, kit));
    const trials = playable && await trialsOf(tried, kit, wanted);
    const over = trials ? secondsWithin(trials, share) - target : Infinity;
    if (Math.abs(over) < best.miss) best = { draft: tried, miss: Math.abs(over) };
    return over;
  }

  const isWritten = (/** @type {number} */ at) => Boolean(rows[at]?.title || rows[at]?.story);
  const starts = rowsOf(draft).flatMap(([from, { to, question }]) =>
    to !== undefined && from < squares && (question || isWritten(from))
      ? { from, up: to > from }
      : []
  );
  /** How much a new one is drawn to where it does most: a snake to the top, a ladder to the foot. */
  let pull = 0;
  /** @type {(up: boolean, anywhere?: boolean) => boolean} whether there was room for one more */
  function add(up, anywhere = false) {
    const reach = Math.min(draft.columns, Math.floor(squares / 3));
    const free = Array.from({ length: squares - reach - 2 }, (_, at) => at + 2 + (up ? 0 : reach))
      .filter((at) => (anywhere || !isWritten(at)) && isClear(starts, at));
    const room = (/** @type {number} */ at) =>
      Math.min(squares / 4, ...starts.map(({ from }) => Math.abs(from - at))) +
      (rows[at]?.question ? squares : 0) + pull * (up ? -at : at) + drawAside(at, 100) / 100;
    const [from] = free.sort((a, b) => room(b) - room(a));
    return Boolean(from) && starts.length < squares / 2.5 && starts.push({ from, up }) > 0;
  }
  const unlinked = !starts.length;
  for (let pair = 1; pair <= Math.max(1, squares / SQUARES_TO_A_PAIR); pair++) {
    for (const up of [false, true]) {
      if (starts.filter((start) => start.up === up).length < pair) {
        add(up) || (unlinked && add(up, true));
      }
    }
  }

  pull = 0.4;
  const tooLong = await excess(starts, 0.5) > 0;
  const batch = Math.ceil(squares / 50);
  while (!isClose() && (await excess(starts, tooLong ? 0 : 1) > 0) === tooLong) {
    const added = Array.from({ length: batch }, () => add(tooLong) || add(tooLong, true));
    if (!added[0]) return wanted() ? best.draft : null;
  }
  let [easy, hard] = [0, 1];
  for (let step = 0; step < HALVINGS + NUDGES && !isClose(); step++) {
    const middle = (easy + hard) / 2;
    // Time goes up in jumps, so once the hardness is found, other lengths near it are tried.
    const over = await excess(starts, middle, Math.max(0, step - HALVINGS + 1));
    if (step < HALVINGS) [easy, hard] = over > 0 ? [easy, middle] : [middle, hard];
  }
  return wanted() ? best.draft : null;
}

/**
 * A row of snakes would fill the time, but as a wall that nobody enjoys. So two is the most.
 * @param {Start[]} starts
 * @param {number} square
 */
function isClear(starts, square) {
  const has = (/** @type {number} */ by) => starts.some(({ from }) => from === square + by);
  return !has(0) && ![[-2, -1], [-1, 1], [1, 2]].some((pair) => pair.every(has));
}

/**
 * @param {Draft} draft
 * @param {Start[]} starts
 * @param {number} hardness from 0, with short snakes and long ladders, to 1
 * @param {number} salt varies the lengths
 */
function laid(draft, starts, hardness, salt) {
  const { squares, columns } = draft;
  const taken = new Set(starts.map(({ from }) => from));
  const rowOf = (/** @type {number} */ square) => Math.ceil(square / columns);
  let next = rowsOf(draft).reduce(
    (all, [square]) => withRow(all, square, { to: undefined }),
    draft,
  );
  for (const { from, up } of starts) {
    const room = up ? squares - 1 - from : from - 1;
    const all = Array.from(
      { length: Math.min(room, LONGEST) },
      (_, at) => from + (up ? at + 1 : -at - 1),
    );
    const free = all.filter((to) => !taken.has(to));
    const apart = free.filter((to) => rowOf(to) !== rowOf(from) && Math.abs(to - from) > 2);
    const ends = [apart, free, all, [up ? squares : 0]].find(({ length }) => length) ?? [];
    const reach = (up ? 1 - hardness : hardness) * (0.7 + drawAside(from + 1000 * salt, 30) / 100);
    const to = ends[Math.round(reach * (ends.length - 1))];
    taken.add(to);
    next = withRow(next, from, { to });
  }
  return next;
}
