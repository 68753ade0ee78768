// A balance and its dilemmas, in words.

/** @import { Book } from "../app/book.js" */
/** @import { Entry, Meeting } from "../app/debts.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Words } from "./words.js" */
import { sceneOf } from "../app/debts.js";

/**
 * Such as "2 merits".
 * @param {Words} words
 * @param {number} balance
 */
export function balanceName(words, balance) {
  return words.t(balance ? (balance > 0 ? "karma.merits" : "karma.debts") : "karma.even", {
    count: Math.abs(balance),
  });
}

/**
 * @param {Words} words
 * @param {Book | null} book
 * @param {Session} session
 * @param {(Meeting | null)[]} owed
 */
export function stillOwed(words, book, session, owed) {
  const names = owed.map((meeting) =>
    words.pick(sceneOf(book, session, meeting)?.helper) || words.t("karma.someone")
  );
  return words.t("karma.still-owed", { names: words.list([...new Set(names)]) });
}

/**
 * What followed from an answer, and how any helper was repaid.
 * @param {Words} words
 * @param {Book | null} book
 * @param {Session} session
 * @param {Entry} entry
 * @returns {string[]}
 */
export function sequelOf(words, book, session, { answer, met, repaid }) {
  const then = words.pick(answer && sceneOf(book, session, met)?.[answer].then);
  const returns = repaid.map((meeting) => words.pick(sceneOf(book, session, meeting)?.repaid));
  return [then, ...returns.map((line) => line && words.t("karma.repaid", { line }))].filter(
    Boolean,
  );
}
