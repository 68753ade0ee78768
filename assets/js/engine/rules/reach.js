// "top": ["reach"]: a move past the last square stops on it, which wins if that is the goal.

/** @import { Rule } from "../types.js" */
import { run, walk } from "../moves.js";

/** @type {Rule} */
export const reach = {
  applies: ({ setup }) => setup.top === "reach",
  route(table, { square }, { steps }) {
    const { squares } = table.board;
    if (square + steps > squares) return walk(table, square, run(square, squares));
  },
  sentences: ({ board: { goal, squares: last } }) => [
    goal !== last && { key: "rules.top-stop", values: { last }, replaces: "rules.top-reach" },
  ],
};
