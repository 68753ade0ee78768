// A game's rules in sentences, worked out from its data so that they are true of any board.

/** @import { Table } from "../engine/types.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {Words} words
 * @param {Table} table
 * @returns {string[]}
 */
export function rulesOf(words, { game, board, rules, setup, start, finishAbove }) {
  const values = {
    start,
    goal: board.goal,
    last: board.squares,
    before: board.goal - 1,
    from: rules.choiceFrom ?? 0,
    span: rules.lifespan ?? 0,
    above: finishAbove ?? 0,
  };
  // A lesson leaves out the rules of squares that it never reaches.
  const highest = finishAbove ?? board.squares;
  const reach = highest + (setup.addDice ? 12 : 6);
  const names = [
    rules.coin && "coin",
    start ? "start-on" : rules.lifespan ? "start-unborn" : "start-off",
    setup.addDice ? "add-dice" : "throw",
    rules.choiceFrom !== null && rules.choiceFrom <= highest && "choice",
    game.falls,
    rules.meeting,
    reach >= board.goal && (rules.race ? "race" : "goal"),
    reach > board.squares && `top-${setup.top}`,
    rules.lifespan !== null && "years",
    highest < board.goal && "lesson",
    !rules.race && (highest < board.goal ? "lesson-on" : "play-on"),
  ];
  return names.flatMap((name) => name ? words.t(`rules.${name}`, values) : []);
}
