// "choice-from": from that square on, two dice are thrown and the player moves by either.

/** @import { Rule, Table } from "../types.js" */

/** @type {Rule} */
export const choiceOfDice = {
  applies: ({ rules }) => Boolean(rules.choiceFrom),
  dice: ({ rules }, { square }) => square >= Number(rules.choiceFrom) ? 2 : undefined,
  teaches: ({ rules }, { square }) => [square >= Number(rules.choiceFrom) && { key: "tip.choice" }],
  chooses: isReached,
  sentences: (table) => [
    isReached(table) && { key: "rules.choice", values: { from: Number(table.rules.choiceFrom) } },
  ],
};

/** @param {Table} table */
function isReached({ rules, finishAbove }) {
  return Number(rules.choiceFrom) <= (finishAbove ?? Infinity);
}
