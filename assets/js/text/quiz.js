// What is said of a question once it has been answered.

/** @import { Book } from "../app/book.js" */
/** @import { GameEvent, Table } from "../engine/types.js" */
/** @import { Words } from "./words.js" */
import { cardOf } from "../app/book.js";

/**
 * The answer that a person missed. A computer's miss gives nothing away.
 * @param {Words} words
 * @param {Book | null} book
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function correctionOf(words, book, { board, setup }, events) {
  const answered = events.find((event) => event.type === "answered");
  if (!book || !answered || answered.right || setup.players[answered.player].computer) return "";
  const { quiz } = cardOf(book, board, String(answered.square));
  return quiz ? words.t("quiz.answer-is", { answer: words.pick(quiz.answer) }) : "";
}
