// What a game's state means for those who watch it: whose road to show, which offers differ, which
// rule to teach and which ending to mark. All of it follows from the saved game.

/** @import { Ending, GameEvent, Offer, Player, Route, Sentence } from "../engine/types.js" */
/** @import { Session } from "./session.js" */
import { afterOffer } from "../engine/game.js";
import { routeFor, squaresAhead } from "../engine/moves.js";
import { hasReading } from "./book.js";

/** @typedef {{index: number, offer: Offer, route: Route, after: Player}} Prospect */

/**
 * @param {Session} session
 * @returns {number[]} the people who have a turn to come, the next first
 */
export function peopleToPlay({ table, state: { players, current, over } }) {
  return players.map((_, later) => (current + later) % players.length)
    .filter((at) => !over && !table.setup.players[at].computer && !players[at].ending);
}

/**
 * Offers that come to the same are given once. A question's answers are not offers.
 * @param {Session} session
 * @returns {Prospect[]}
 */
export function prospectsOf({ table, state }) {
  if (state.choice?.kind === "quiz") return [];
  const player = state.players[state.current];
  const all = (state.choice?.options ?? []).map((offer, index) => (
    { index, offer, route: routeFor(table, player, offer), after: afterOffer(table, player, offer) }
  ));
  const outcome = (/** @type {Prospect} */ { route, after }) =>
    JSON.stringify([route.landed, after.square, after.counters, after.ending]);
  return all.filter((each) => all.find((other) => outcome(other) === outcome(each)) === each);
}

/**
 * The rule that matters now and has not been taught in this game, or one that must not be missed.
 * @param {Session} session
 * @param {number} player
 * @returns {Sentence | undefined}
 */
export function lessonFor({ table, state, before, turns, actions }, player) {
  const taught = new Set();
  const teach = (/** @type {Session["state"]} */ then, /** @type {number} */ at) => {
    const ahead = squaresAhead(table, then.players[at])
      .filter((square) => square <= (table.finishAbove ?? Infinity));
    const due = table.modules.flatMap((rule) =>
      rule.teaches?.(table, then.players[at], ahead, then) ?? []
    )
      .flatMap((sentence) => sentence || []);
    const next = due.find(({ urgent }) => urgent) ?? due.find(({ key }) => !taught.has(key));
    taught.add(next?.key);
    return next;
  };
  // A throw that waits for its choice is still this turn, and the first turn is for the goal.
  const past = before.slice(0, state.choice ? -1 : undefined);
  past.forEach((then, at) => {
    if (at && !table.setup.players[turns[at][0].player].computer) teach(then, then.current);
  });
  return state.over || !actions.length ? undefined : teach(state, player);
}

/**
 * The ending that has a moment of its own, until a person next throws.
 * @param {Session} session
 * @returns {{player: number, ending: Ending} | null}
 */
export function endingToMark({ table, state, turns }) {
  const isPerson = (/** @type {number} */ at) => !table.setup.players[at].computer;
  const watched = !table.setup.players.some((_, at) => isPerson(at));
  for (const turn of [...turns].reverse()) {
    const ended = turn.find((event) => event.type === "ended");
    const { player } = turn[0];
    const last = state.over && turn === turns.at(-1);
    // In a lesson, only the first and the last to get through stop the class.
    const marked = isPerson(player)
      ? ended?.ending !== "stage" || player === state.winner || last
      : last && (table.rules.race || watched);
    if (ended && marked) return { player, ending: ended.ending };
    if (isPerson(player)) break;
  }
  return null;
}

/**
 * @param {GameEvent[]} turn
 * @returns {number | undefined} the square whose card goes with it
 */
export function cardOfTurn(turn) {
  const landed = turn.find((event) => event.type === "landed")?.square;
  const ended = turn.find((event) => event.type === "ended");
  // A lesson may be left by a ladder, whose story is at its foot.
  return ended && ended.ending !== "stage" ? ended.square || landed : landed;
}

/**
 * @param {Session} session
 * @param {string} card
 * @returns {number[]} the players who ended there, the latest first
 */
export function endedOn({ turns }, card) {
  return turns.filter((turn) =>
    turn.some(({ type }) => type === "ended") && `${cardOfTurn(turn)}` === card
  )
    .map(([{ player }]) => player).reverse();
}

/**
 * Whether a turn's card came up earlier in that life, or for a class, in the game.
 * @param {Session} session
 * @param {GameEvent[]} turn
 * @param {boolean} together
 */
export function cameUpBefore({ table, turns }, turn, together) {
  const square = cardOfTurn(turn);
  const read = (/** @type {number} */ at) =>
    together ? !table.setup.players[at].computer : at === turn[0].player;
  return square !== undefined && hasReading(table.board, square) &&
    turns.slice(0, turns.indexOf(turn)).some((past) =>
      read(past[0].player) && cardOfTurn(past) === square
    );
}
