// "only-on": some squares can be left by one throw alone.

/** @import { Rule } from "../types.js" */
import { stay } from "../moves.js";

/** @type {Rule} */
export const onlyOn = {
  applies: ({ rules }) => Boolean(rules.onlyOn),
  route({ rules: { onlyOn: held } }, { square }, { pips }) {
    if (held?.squares.includes(square) && pips !== held.throw) {
      return stay(square, held.throw, "held");
    }
  },
  teaches: ({ rules: { onlyOn: held } }, { square }) => [
    held?.squares.includes(square) &&
    { key: "tip.only-on", values: { pips: held.throw }, urgent: true },
  ],
  sentences: ({ rules: { onlyOn: held } }) => [
    held && { key: "rules.only-on", values: { squares: held.squares, pips: held.throw } },
  ],
};
