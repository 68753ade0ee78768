// A card's "quiz": a right answer saves a token from its snake, or earns it its ladder.

/** @import { Rule, Sentence, Table } from "../types.js" */

/** The answers in a hundred that are taken to be right, where "right-answers" does not say. */
export const USUALLY_RIGHT = 70;

/** @type {Rule} */
export const quiz = {
  applies: ({ board }) => Boolean(board.quizzes?.length),
  asks: (table, { landed }) => table.board.quizzes?.includes(Number(landed)) ?? false,
  answered(route, right) {
    const landed = Number(route.landed);
    return right === route.rest > landed ? route : { ...route, rest: landed };
  },
  sentences({ board: { quizzes = [] }, leadsTo, ...table }) {
    const some = (/** @type {number} */ way) =>
      quizzes.some((square) => Math.sign(leadsTo[square] - square) === way);
    /** @type {Sentence} */
    const asked = { key: "quiz.rule", values: { squares: quizzes } };
    return [
      asked,
      some(-1) && { key: "quiz.rule-snake" },
      some(1) && { key: "quiz.rule-ladder" },
      { key: "quiz.rule-share", values: { percent: percentRight(table) } },
    ];
  },
};

/** @param {Pick<Table, "rules">} table */
export function percentRight({ rules }) {
  return rules.rightAnswers ?? USUALLY_RIGHT;
}
