// "die": faces and weights of a board's own. A 0 does not move.

/** @import { Rule } from "../types.js" */
import { stay } from "../moves.js";

/** @type {Rule} */
export const die = {
  applies: ({ rules }) => Boolean(rules.die),
  route: (_table, { square }, { pips }) => pips ? undefined : stay(square, 1, "nought"),
  sentences({ die: { faces, weights, total }, rules }) {
    const even = new Set(weights).size === 1;
    const look = rules.die?.look;
    const values = { faces, weights, total, count: Math.max(...faces) };
    return [
      look && { key: `rules.throw-${look}`, values, replaces: "rules.throw" },
      (!look || (look === "stick" && !even)) &&
      { key: even ? "rules.die" : "rules.die-weighted", values: { faces, weights, total } },
      faces.includes(0) && { key: "rules.nought" },
    ];
  },
};
