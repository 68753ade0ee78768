// The questions on paper, and on a sheet of its own the key, for whoever judges.

/** @import { Job } from "./job.js" */
import { cardOf } from "../../app/book.js";
import { shuffled } from "../../rng.js";
import { wayFrom } from "../../text/narration.js";
import { h, named, prose } from "../shared/dom.js";
import { sheetOf } from "./guide.js";

/** @param {Job} job */
export function quizSheets(job) {
  const { words, book, table } = job;
  const quizzes = (table.board.quizzes ?? []).flatMap((square) => {
    const { quiz } = cardOf(book, table.board, String(square));
    if (!quiz) return [];
    const answers = quiz.wrong.length ? shuffled([quiz.answer, ...quiz.wrong], square) : [];
    return { square, quiz, answers };
  });
  if (!quizzes.length) return [];
  const numbered = (/** @type {number} */ at) => `(${words.number(at + 1)}) `;
  const questions = quizzes.map(({ square, quiz, answers }) =>
    h(
      "li",
      {},
      h("b", {}, words.number(square)),
      h(
        "div",
        {},
        prose(words, quiz.ask),
        h("p", {}, answers.map((text, at) => h("span", {}, numbered(at), named(words, text)))),
        h("small", {}, wayFrom(words, table, square)),
      ),
    )
  );
  const key = quizzes.map(({ square, quiz: { answer }, answers }) =>
    h(
      "li",
      {},
      h("b", {}, words.number(square)),
      h("div", {}, answers.length > 0 && numbered(answers.indexOf(answer)), named(words, answer)),
    )
  );
  return [
    sheetOf(job, words.t("quiz.questions"), h("ul", { class: "print-quiz" }, questions)),
    sheetOf(job, words.t("quiz.key"), h("ul", { class: "print-quiz" }, key)),
  ];
}
