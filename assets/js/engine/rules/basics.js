// What every game has: a start, a throw, snakes and ladders, and a goal.

/** @import { Rule, Table } from "../types.js" */
import { aimOf } from "../moves.js";

/** @type {Rule} */
export const start = {
  sentences: ({ start }) => [
    { key: start ? "rules.start-on" : "rules.start-off", values: { start } },
    { key: "rules.throw" },
  ],
};

/** @type {Rule} */
export const links = {
  teaches: ({ leadsTo }, { path }, ahead) =>
    (path ? [] : ahead).map((from) => {
      const to = leadsTo[from];
      return to && to !== from &&
        { key: to > from ? "tip.ladder" : "tip.snake", values: { from, to } };
    }),
  sentences: ({ game }) => [{ key: `rules.${game.falls}` }],
};

/** @type {Rule} */
export const goal = {
  ending(table, { mover, arrived }) {
    const { squares, ending, open } = aimOf(table, mover);
    if (arrived && open && squares.includes(mover.square)) return ending;
  },
  teaches: ({ board: { goal, squares }, rules, setup }, { path }, ahead) => [
    ahead.includes(goal) && !path && (goal < squares || setup.top !== "reach") &&
    { key: rules.race ? "tip.exact" : "rules.goal", values: { goal } },
  ],
  endings: ({ rules }) => rules.race ? ["won"] : ["moksha", "fall", "years"],
  sentences: (table) => [
    { key: "rules.share" },
    canReach(table, table.board.goal) &&
    { key: table.rules.race ? "rules.race" : "rules.goal", values: { goal: table.board.goal } },
    table.rules.race && table.board.goal < table.board.squares &&
    canReach(table, table.board.goal) &&
    { key: "rules.passing", values: { goal: table.board.goal } },
  ],
};

/** @type {Rule} */
export const playOn = {
  applies: ({ rules }) => !rules.race,
  sentences: () => [{ key: "rules.play-on" }],
};

/**
 * A game that finishes early leaves out the rules of squares that it never reaches.
 * @param {Table} table
 * @param {number} square
 */
export function canReach({ finishAbove, longestMove }, square) {
  return (finishAbove ?? square) + longestMove >= square;
}
