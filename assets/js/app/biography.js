// What befell one player, step by step, gathered from a game's events.

/** @import { Ending, GameEvent, Link, Player, Table } from "../engine/types.js" */
/** @import { Life } from "./session.js" */
import { afterOffer } from "../engine/game.js";
import { count } from "../engine/moves.js";
import { yearsOnLanding } from "../engine/rules/years.js";
import { linkFrom } from "../engine/table.js";

/** @typedef {Ending | "behind"} Outcome "behind" when the game ended before this player did. */

/**
 * @typedef {object} Step
 * @property {"moved" | "blocked" | "stayed" | "evicted" | "returned" | "placed"} kind
 * @property {GameEvent[]} events those of the turn that concern this player
 * @property {Player} before
 * @property {number} from
 * @property {number} to where the token came to rest
 * @property {number[]} path
 * @property {number | null} landed
 * @property {Link | null} link the ladder or snake taken
 * @property {number} years on landing, before any ladder adds to them
 * @property {number} pips
 * @property {number | null} spurned the other die, if there was a choice
 */

/**
 * @param {Pick<Life, "session" | "player">} life
 * @returns {Outcome | null} null while it goes on
 */
export function outcomeOf({ session: { state }, player }) {
  return state.players[player].ending ?? (state.over ? "behind" : null);
}

/**
 * @param {Pick<Life, "session" | "player">} life
 * @returns {Step[]}
 */
export function stepsOf({ session: { table, turns, before }, player }) {
  return turns.flatMap((turn, at) => {
    const events = turn.filter((event) => event.player === player && event.type !== "tossed");
    if (!events.length) return [];
    const { square, counters: { years } } = before[at].players[player];
    /** @type {Step} */
    const step = {
      kind: "moved",
      events,
      before: before[at].players[player],
      from: square,
      to: square,
      path: [],
      landed: null,
      link: null,
      years,
      pips: 0,
      spurned: null,
    };
    for (const event of events) note(table, step, event);
    return step;
  });
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {GameEvent} event
 */
function note({ board }, step, event) {
  switch (event.type) {
    case "rolled":
      if (event.offered) step.spurned = event.dice[1] ?? null;
      step.pips = event.dice[0];
      break;
    case "chose":
      if (event.pips !== step.pips) [step.pips, step.spurned] = [event.pips, step.pips];
      break;
    case "walked":
      step.path = [...step.path, ...event.path];
      break;
    case "landed":
      step.to = step.landed = event.square;
      step.years = yearsOnLanding(board, step.years, event.square) ?? step.years;
      break;
    case "climbed":
    case "slid":
      step.link = linkFrom(board, event.from) ?? null;
      step.to = event.to;
      break;
    case "stayed":
      step.kind = "stayed";
      break;
    case "blocked":
    case "evicted":
    case "returned":
      // A move that is blocked is undone, with any ladder or snake in it.
      Object.assign(step, { kind: event.type, to: event.back, path: [], landed: null, link: null });
      break;
    case "placed":
      step.kind = "placed";
      step.to = event.square;
      break;
    case "ended":
      step.to = event.square;
  }
}

/**
 * @param {Step[]} steps
 * @returns {{ladders: Link[], snakes: Link[]}} each as often as it was taken
 */
export function linksTaken(steps) {
  const links = steps.flatMap(({ link }) => link ?? []);
  return {
    ladders: links.filter(({ from, to }) => to > from),
    snakes: links.filter(({ from, to }) => to < from),
  };
}

/**
 * What came of the ladder that lies one step past this snake's tail.
 * @param {Step[]} steps
 * @param {number} at
 * @returns {"taken" | "missed" | "late" | null} "late" if there was no next throw
 */
export function remedyAfter(steps, at) {
  const [step, next] = [steps[at], steps[at + 1]];
  if (!step?.link?.remedy || (next && next.kind !== "moved")) return null;
  if (!next) return "late";
  return next.link?.from === step.to + 1 ? "taken" : "missed";
}

/**
 * @param {Table} table
 * @param {Step} step
 * @returns {boolean} whether the die that was not chosen would have reached the goal
 */
export function spurnedGoal(table, { before, spurned, to }) {
  return spurned !== null && to !== table.board.goal &&
    afterOffer(table, before, count(spurned)).ending === "moksha";
}
