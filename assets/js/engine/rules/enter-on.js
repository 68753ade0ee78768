// "enter-on": off the board, any other throw is lost.

/** @import { Rule } from "../types.js" */
import { stay } from "../moves.js";

/** @type {Rule} */
export const enterOn = {
  applies: ({ rules }) => Boolean(rules.enterOn),
  route({ rules }, { square }, { pips }) {
    if (square === 0 && pips !== rules.enterOn) return stay(0, Number(rules.enterOn), "outside");
  },
  sentences: ({ rules }) => [{ key: "rules.enter-on", values: { pips: Number(rules.enterOn) } }],
};
