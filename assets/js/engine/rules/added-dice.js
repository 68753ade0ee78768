// "two-dice-above": a crowd throws two dice and adds them.

/** @import { Rule } from "../types.js" */
import { count } from "../moves.js";

/** @type {Rule} */
export const addedDice = {
  options: ({ rules: { twoDiceAbove: crowd } }, _board, { addDice }, players) => (
    { addDice: Boolean(crowd && (addDice ?? players.length > crowd)) }
  ),
  applies: ({ rules }) => Boolean(rules.twoDiceAbove),
  lay(table) {
    if (table.setup.addDice) table.longestMove *= 2;
  },
  // Two dice could never make the 1 that is needed from the square before the goal.
  dice: ({ board, setup }, { square }) => setup.addDice && square !== board.goal - 1 ? 2 : 1,
  offers: (_table, _player, choice, dice) =>
    dice.length > 1 ? { ...choice, options: [count(dice[0] + dice[1])] } : choice,
  sentences({ board, rules, setup }) {
    const values = { before: board.goal - 1, crowd: rules.twoDiceAbove ?? 0 };
    if (setup.addDice) return [{ key: "rules.add-dice", values, replaces: "rules.throw" }];
    return [{ key: "print.crowd", values, onPaper: true }];
  },
};
