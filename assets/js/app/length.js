// How many minutes a game takes at a table, from trial games and four stated guesses.

/** @import { Trial } from "./trials.js" */

/** A throw and its move; a card read for the first time; making a choice; answering a question. */
export const SECONDS = { turn: 8, card: 20, choice: 6, question: 20 };

/**
 * @param {Trial[]} trials
 * @returns {{typical: number, most: number}} the median, and the time of nine games in ten
 */
export function minutesOf(trials) {
  const within = (/** @type {number} */ share) =>
    Math.max(1, Math.round(secondsWithin(trials, share) / 60));
  return { typical: within(0.5), most: within(0.9) };
}

/**
 * @param {Trial[]} trials
 * @param {number} share of the games, which are over by then
 */
export function secondsWithin(trials, share) {
  const seconds = trials.map(({ allTurns, cards, choices, questions }) =>
    allTurns * SECONDS.turn + cards * SECONDS.card + choices * SECONDS.choice +
    questions * SECONDS.question
  ).sort((a, b) => a - b);
  return seconds[Math.ceil(share * seconds.length) - 1];
}
