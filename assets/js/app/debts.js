// The story of a balance: which scene each dilemma showed, who helped, and who has been repaid.

/** @import { Dilemma } from "../engine/content-types.js" */
/** @import { GameEvent } from "../engine/types.js" */
/** @import { Book } from "./book.js" */
/** @import { Session } from "./session.js" */
import { hashOf } from "./stored/values.js";

/**
 * A dilemma that was met. Any board's scenes can be looked up by it, so it needs no book.
 * @typedef {object} Meeting
 * @property {number} foot
 * @property {number} pick among that ladder's scenes, counting round
 */

/**
 * @typedef {object} Entry
 * @property {GameEvent[]} turn
 * @property {"give" | "take" | null} answer
 * @property {Meeting | null} met
 * @property {(Meeting | null)[]} repaid null for a debt whose helper is not known
 */

/**
 * The seed picks the scene, with no draw from the dice. A ladder met again shows its next.
 * @param {Session} session
 * @param {number} player
 * @param {number} foot
 * @param {number} [before] how many turns to count
 * @returns {Meeting}
 */
export function meetingAt({ table, turns }, player, foot, before = turns.length) {
  const earlier = turns.slice(0, before).flat()
    .filter((event) => event.type === "weighed" && event.player === player && event.foot === foot);
  const first = parseInt(hashOf(`${table.setup.seed} ${foot} scene`), 36) >>> 8;
  return { foot, pick: first + player + earlier.length };
}

/**
 * @param {Book | null} book
 * @param {Session} session
 * @param {Meeting | null} meeting
 * @returns {Dilemma | undefined} none where nobody has written one
 */
export function sceneOf(book, { table }, meeting) {
  const scenes = (meeting && book?.dilemmas[table.game.id]?.[meeting.foot]) || [];
  return scenes[(meeting?.pick ?? 0) % scenes.length];
}

/**
 * The oldest debt is repaid first.
 * @param {Session} session
 * @param {number} player
 * @returns {{entries: Entry[], owed: (Meeting | null)[]}}
 */
export function ledgerOf(session, player) {
  const inherited = -(session.table.setup.players[player].inherits?.balance ?? 0);
  const known = Object(Object(session.origin.owed)[player]);
  /** @type {(Meeting | null)[]} */
  const owed = Array.from({ length: Math.max(0, inherited) }, (_, at) => known[at] ?? null);
  const entries = session.turns.flatMap((turn, at) => {
    const weighed = turn.find((event) => event.type === "weighed");
    if (weighed?.player !== player) return [];
    const { id, foot, balance } = weighed;
    const met = foot ? meetingAt(session, player, foot, at) : null;
    const debts = Math.max(0, -balance);
    const repaid = owed.splice(0, Math.max(0, owed.length - debts));
    if (owed.length < debts) owed.push(met);
    return { turn, answer: id === "give" || id === "take" ? id : null, met, repaid };
  });
  return { entries: /** @type {Entry[]} */ (entries), owed };
}
