// "again-on": that throw earns another. With "again-limit", so many in a turn undo the turn.

/** @import { Rule } from "../types.js" */

/** @type {Rule} */
export const again = {
  applies: ({ rules }) => Boolean(rules.againOn),
  counters: ({ rules }) => rules.againLimit ? { streak: 0, began: 0 } : undefined,
  route({ rules }, { counters: { streak, began } }, { pips }) {
    if (pips !== rules.againOn || streak + 1 !== rules.againLimit) return;
    return { legs: [{ type: "returned", back: began }], landed: null, rest: began };
  },
  moved({ rules }, _step, move) {
    const { counters } = move.mover;
    move.again = move.offer.pips === rules.againOn && counters.streak + 1 !== rules.againLimit;
    if (!rules.againLimit) return;
    const began = counters.streak ? counters.began : move.from;
    counters.began = move.again ? began : 0;
    counters.streak = move.again ? counters.streak + 1 : 0;
  },
  sentences({ rules }) {
    const values = { pips: Number(rules.againOn), limit: rules.againLimit ?? 0 };
    return [
      { key: "rules.again-on", values },
      values.limit && { key: "rules.again-limit", values },
    ];
  },
};
