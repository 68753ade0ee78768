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
    crowd: rules.twoDiceAbove ?? 0,
  };
  const names = [
    rules.coin && "coin",
    start ? "start-on" : rules.lifespan ? "start-unborn" : "start-off",
    "throw",
    rules.twoDiceAbove !== null && "add-dice",
    rules.choiceFrom !== null && "choice",
    game.falls,
    rules.meeting,
    rules.race ? "race" : "goal",
    `top-${setup.top}`,
    rules.lifespan !== null && "years",
    finishAbove !== null ? "lesson" : !rules.race && "play-on",
  ];
  return names.flatMap((name) => name ? words.t(`rules.${name}`, values) : []);
}
