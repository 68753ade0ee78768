// The course of a turn. A state and an action go in; a new state and what happened come out.
// Whatever differs from game to game is asked of the table's rule modules.

/** @import { Action, Ending, Move, Offer, Player, Route, State, Step, Table } from "./types.js" */
import { draw } from "../rng.js";
import { choiceAfter, diceThrown, isAsked, isWithin, routeFor } from "./moves.js";

/**
 * @param {Table} table
 * @returns {Step}
 */
export function begin(table) {
  const players = table.setup.players.map((seat) => born(table, seat));
  const dice = table.setup.seed;
  const state = { dice, current: 0, choice: null, over: false, winner: null, players };
  const step = { state, events: [] };
  for (const rule of table.modules) rule.begin?.(table, step);
  return step;
}

/**
 * @param {Table} table
 * @param {Table["setup"]["players"][number]} seat
 * @returns {Player}
 */
function born(table, { inherits, path }) {
  const counters = Object.assign({}, ...table.modules.map((rule) => rule.counters?.(table)));
  return {
    square: table.start,
    counters: { ...counters, ...inherits },
    ...path && { path },
    ...UNPLAYED,
  };
}

const UNPLAYED = { turns: 0, thrown: [], ending: null };

/**
 * @param {Table} table
 * @param {State} before
 * @param {Action} action
 * @returns {Step}
 * @throws {RangeError} for an action that the rules do not allow now
 */
export function act(table, before, action) {
  if (before.over) throw new RangeError("The game is over.");
  const state = { ...before, players: [...before.players] };
  state.players[state.current] = copyOf(state.players[state.current]);
  const step = { state, events: [] };
  if (action.type === "roll") roll(table, step, action.dice);
  else if (action.type === "choose") choose(table, step, action.index);
  else jump(table, step, action.square);
  return step;
}

/**
 * The player as an offer would leave them, with nobody else on the board and no question asked.
 * @param {Table} table
 * @param {Player} player
 * @param {Offer} offer
 */
export function afterOffer(table, player, offer) {
  const players = [copyOf(player)];
  const state = { dice: 0, current: 0, choice: null, over: false, winner: null, players };
  move(table, { state, events: [] }, offer, routeFor(table, player, offer));
  return players[0];
}

/** @param {Ending | null} ending */
export function isWinning(ending) {
  return ending !== null && ending !== "fall" && ending !== "years";
}

/** @param {Player} player */
function copyOf(player) {
  return { ...player, counters: { ...player.counters } };
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number[]} [given] pips to show in place of those drawn
 */
function roll(table, step, given) {
  const { state, events } = step;
  if (state.choice) throw new RangeError("Choose one of the offers first.");
  const mover = state.players[state.current];
  // The generator moves on even when the pips are given, so that a replay ends where play did.
  const due = diceThrown(table, mover);
  const draws = table.modules.find((rule) => rule.draws)?.draws ?? due;
  const drawn = [];
  for (let die = 0; die < draws; die++) {
    const pips = drawDie(table, state);
    if (die < due) drawn.push(pips);
  }
  const dice = given ?? drawn;
  const { faces } = table.die;
  if (dice.length !== drawn.length || !dice.every((pips) => faces.includes(pips))) {
    throw new RangeError(`This throw takes ${drawn.length} of the numbers ${faces.join(", ")}.`);
  }
  const choice = choiceAfter(table, mover, dice);
  const offered = choice.options.length > 1;
  mover.thrown = dice;
  events.push({ type: "rolled", player: state.current, dice, offered });
  if (offered) state.choice = choice;
  else setOut(table, step, choice.options[0]);
}

/**
 * @param {Table} table
 * @param {State} state
 */
function drawDie({ die: { faces, weights, total } }, state) {
  const { position, value } = draw(state.dice, total);
  state.dice = position;
  let left = value;
  return faces[weights.findIndex((weight) => (left -= weight) <= 0)];
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} index
 */
function choose(table, step, index) {
  const { state, events } = step;
  if (!state.choice || !isWithin(index, 0, state.choice.options.length - 1)) {
    throw new RangeError("There is no such choice.");
  }
  const offer = state.choice.options[index];
  const { id, pips, right } = offer;
  const { current: player, choice: { from } } = state;
  state.choice = null;
  if (right === undefined) {
    events.push({ type: "chose", player, pips, ...(id !== "count" && { id }) });
    return setOut(table, step, offer);
  }
  const mover = state.players[player];
  events.push({ type: "answered", player, square: mover.square, right });
  // The rules see the move whole, though its walk has already been shown.
  mover.square = Number(from);
  move(table, step, offer, { ...routeFor(table, mover, offer), legs: [] });
}

/**
 * Makes a move, or as much of it as comes before a question.
 * @param {Table} table
 * @param {Step} step
 * @param {Offer} offer
 */
function setOut(table, step, offer) {
  const { state, events } = step;
  const player = state.current;
  const mover = state.players[player];
  const route = routeFor(table, mover, offer);
  const square = Number(route.landed);
  if (!isAsked(table, route) || isBarred(table, { state, events: [] }, square)) {
    return move(table, step, offer, route);
  }
  events.push(...route.legs.map((leg) => ({ ...leg, player })), { type: "asked", player, square });
  const options = [true, false].map((right) => ({ ...offer, right }));
  state.choice = { kind: "quiz", options, from: mover.square };
  mover.square = square;
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} square
 */
function jump(table, { state, events }, square) {
  if (!isWithin(square, 0, table.board.squares)) {
    throw new RangeError(`There is no square ${square}.`);
  }
  const mover = state.players[state.current];
  mover.square = square;
  for (const rule of table.modules) rule.placed?.(table, mover);
  state.choice = null;
  events.push({ type: "placed", player: state.current, square });
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {Offer} offer
 * @param {Route} route
 */
function move(table, step, offer, route) {
  const { state, events } = step;
  const player = state.current;
  const mover = state.players[player];
  /** @type {Move} */
  const made = { mover, from: mover.square, offer, route, arrived: false, again: false };
  for (const leg of route.legs) events.push({ ...leg, player });
  if (route.landed === null || land(table, step, route.landed, route.rest)) {
    mover.square = route.rest;
    Object.assign(mover.counters, route.counters);
    made.arrived = route.landed !== null;
  }
  for (const rule of table.modules) rule.moved?.(table, step, made);
  let { ending } = route;
  for (const rule of table.modules) ending ??= rule.ending?.(table, made);
  if (ending) end(step, ending);
  if (made.again && !ending) events.push({ type: "again", player });
  else passTurn(table, state);
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} square
 * @param {number} rest
 * @returns {boolean} false if a rule barred the way, before or after the snake or ladder
 */
function land(table, step, square, rest) {
  const { state: { current: player }, events } = step;
  if (isBarred(table, step, square)) return false;
  events.push({ type: "landed", player, square });
  if (rest === square) return true;
  events.push({ type: rest > square ? "climbed" : "slid", player, from: square, to: rest });
  return !isBarred(table, step, rest);
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} square
 */
function isBarred(table, step, square) {
  return table.modules.some((rule) => rule.bars?.(table, step, square));
}

/**
 * @param {Step} step
 * @param {Ending} ending
 */
function end({ state, events }, ending) {
  const mover = state.players[state.current];
  mover.ending = ending;
  if (isWinning(ending)) state.winner ??= state.current;
  const { square, counters } = mover;
  events.push({ type: "ended", player: state.current, ending, square, ...counters });
}

/**
 * @param {Table} table
 * @param {State} state
 */
function passTurn({ rules }, state) {
  state.players[state.current].turns += 1;
  const raced = rules.race && state.winner !== null;
  state.over = raced || state.players.every((player) => player.ending);
  if (state.over) return;
  do {
    state.current = (state.current + 1) % state.players.length;
  } while (state.players[state.current].ending);
}
