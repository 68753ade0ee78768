// A snake "to" 0 leads off the board. It is taken as any other, so only its sentence is here.

/** @import { Rule } from "../types.js" */

/** @type {Rule} */
export const backToStart = {
  applies: ({ board }) => board.snakes.some(({ to }) => to === 0),
  sentences({ board }) {
    const squares = board.snakes.flatMap(({ from, to }) => to === 0 ? from : []);
    return [{ key: "rules.back-to-start", values: { squares } }];
  },
};
