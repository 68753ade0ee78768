// Fate and effort: a life's exact chance of its goal, turn by turn, under the best play from there.

/** @import { Offer } from "../engine/types.js" */
/** @import { Life } from "./session.js" */
import { chanceAfter, chanceOf } from "../engine/foresight.js";
import { afterOffer } from "../engine/game.js";
import { choiceAfter } from "../engine/moves.js";

/** Chances closer than this differ only by rounding. */
export const ROUNDING = 1e-9;

/**
 * @typedef {object} Reviewed
 * @property {number} turn its place among the game's turns
 * @property {number} fate what the throw did to the chance
 * @property {number} effort what the choice did, 0 or less
 * @property {number} spared how much worse the worst offer was than the one taken
 * @property {Offer[]} [offers] the one taken and the best, if there was a choice
 */

/**
 * @param {Pick<Life, "session" | "player">} life
 * @returns {{start: number, turns: Reviewed[]}} they add up to 1 or 0
 */
export function reviewOf({ session: { table, turns, before, state }, player }) {
  const start = chanceOf(table, (before[0] ?? state).players[player]);
  let chance = start;
  const reviewed = turns.flatMap((events, turn) => {
    const rolled = events.find((event) => event.type === "rolled");
    if (rolled?.player !== player || (rolled.offered && events.length === 1)) return [];
    const mover = before[turn].players[player];
    const { options } = choiceAfter(table, mover, rolled.dice);
    const chose = events.find((event) => event.type === "chose");
    const taken = chose
      ? options.findIndex(({ id, pips }) => id === (chose.id ?? "count") && pips === chose.pips)
      : 0;
    const worth = options.map((offer) => chanceAfter(table, mover, offer));
    const [best, chosen] = [Math.max(...worth), worth[taken]];
    // How a question went counts with fate, since effort here is the choice of an offer.
    const right = events.find((event) => event.type === "answered")?.right;
    const left = chanceOf(table, afterOffer(table, mover, { ...options[taken], right }));
    const fate = best - chance + (left - chosen);
    chance = left;
    const offers = chose && [options[taken], options[worth.indexOf(best)]];
    return { turn, fate, effort: chosen - best, spared: chosen - Math.min(...worth), offers };
  });
  return { start, turns: reviewed };
}
