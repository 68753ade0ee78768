// What a computer does on its turn.

/** @import { Action, Computer, Offer, Player, State, Table } from "./types.js" */
import { drawAside } from "../rng.js";
import { chanceAfter } from "./foresight.js";
import { routeFor } from "./moves.js";
import { percentRight } from "./rules/quiz.js";

/** Chances closer than this differ only by rounding. */
const TIE = 1e-12;

/**
 * "wise" takes the offer with the best chance of winning, and is "plain" on a tie.
 * @param {Table} table
 * @param {State} state
 * @param {Computer} manner
 * @returns {Action}
 */
export function computerAction(table, state, manner) {
  if (!state.choice) return { type: "roll" };
  if (state.choice.kind === "quiz") {
    return { type: "choose", index: Number(drawAside(state.dice, 100) > percentRight(table)) };
  }
  const player = state.players[state.current];
  const { options } = state.choice;
  const chances = options.map((offer) => manner === "wise" ? chanceAfter(table, player, offer) : 0);
  const best = Math.max(...chances);
  const index = [...options.keys()].filter((at) => chances[at] >= best - TIE).reduce(
    (kept, other) => {
      const [ours, theirs] = [kept, other].map((at) => plainMerits(table, player, options[at]));
      const decider = ours.findIndex((merit, at) => merit !== theirs[at]);
      return theirs[decider] > ours[decider] ? other : kept;
    },
  );
  return { type: "choose", index };
}

/**
 * In order: the goal; no snake's head; staying below the goal; the longer move.
 * @param {Table} table
 * @param {Player} player
 * @param {Offer} offer
 */
function plainMerits(table, player, offer) {
  const habit = table.modules.find((rule) => rule.habit)?.habit;
  if (habit) return habit(table, player, offer);
  const { goal } = table.board;
  const { landed, rest } = routeFor(table, player, offer);
  // A fall and a lost throw both count as going past the goal.
  const landing = landed ?? Infinity;
  const bitten = landed !== null && rest < landed;
  return [Number(landing === goal), Number(!bitten), Number(landing < goal), offer.steps];
}
