// "top": ["round"] goes on from the first square, and ["carry"] from the tail of the last one's snake.

/** @import { Rule } from "../types.js" */
import { run, walk, walked } from "../moves.js";

/** @type {Rule} */
export const pastTheEnd = {
  applies: ({ setup }) => setup.top === "round" || setup.top === "carry",
  route(table, { square }, { steps }) {
    const { squares } = table.board;
    if (square + steps <= squares) return;
    const up = run(square, squares);
    const onFrom = (/** @type {number} */ from) =>
      run(from, Math.min(squares, from + steps - up.length));
    if (table.setup.top === "round") return walk(table, square, [...up, ...onFrom(0)]);
    const tail = table.leadsTo[squares];
    const on = walk(table, tail, onFrom(tail));
    return {
      ...on,
      legs: [...walked(square, up), { type: "slid", from: squares, to: tail }, ...on.legs],
    };
  },
  // top.js has the sentence for every top.
  sentences: () => [],
};
