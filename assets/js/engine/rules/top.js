// "top": a move past the last square is lost, falls, or walks back.

/** @import { Rule } from "../types.js" */
import { run, stay, walk, walked } from "../moves.js";
import { canReach } from "./basics.js";

/** @type {Rule} */
export const top = {
  options({ id, rules }, _board, { top = rules.tops[0] }) {
    if (!rules.tops.includes(top)) throw new RangeError(`${id} has no rule "${top}".`);
    return { top };
  },
  route(table, { square }, { steps }) {
    const { board: { squares }, setup } = table;
    const left = square + steps - squares;
    if (left <= 0) return;
    if (setup.top === "exact") return stay(square, squares - square);
    const up = run(square, squares);
    if (setup.top === "fall") {
      return { legs: walked(square, up), landed: null, rest: squares, ending: "fall" };
    }
    return walk(table, square, [...up, ...run(0, left).map((back) => Math.max(1, squares - back))]);
  },
  teaches({ board: { squares: last, goal }, setup: { top }, longestMove }, { square }) {
    const key = top === "reach" && goal !== last ? "rules.top-stop" : `rules.top-${top}`;
    return [square + longestMove > last && top !== "exact" && { key, values: { last } }];
  },
  endings: ({ rules }) => rules.tops.includes("fall") ? ["fall"] : [],
  sentences(table) {
    const last = table.board.squares;
    return [canReach(table, last + 1) && { key: `rules.top-${table.setup.top}`, values: { last } }];
  },
};
