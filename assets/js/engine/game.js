// The rules of play. A state and an action go in; a new state and what happened come out.

/** @import { Action, Ending, Player, State, Step, Table } from "./types.js" */
import { draw } from "../rng.js";
import { throwFrom, walk } from "./table.js";

/**
 * @param {Table} table
 * @returns {Step}
 */
export function begin({ setup, rules, start, ages }) {
  const coin = rules.coin ? draw(setup.seed, setup.players.length) : null;
  const current = coin ? coin.value - 1 : 0;
  // A whole life begins at 0; a game of one stage, at the age that life would have reached.
  const years = setup.stage ? Math.max(...ages.slice(0, start + 1).map((age) => age ?? 0)) : 0;
  const players = setup.players.map(() => (
    { square: start, years, turns: 0, thrown: [], ending: null }
  ));
  const dice = coin?.position ?? setup.seed;
  return {
    state: { dice, current, choosing: null, over: false, winner: null, players },
    events: coin ? [{ type: "tossed", player: current }] : [],
  };
}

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
  state.players[state.current] = { ...state.players[state.current] };
  const step = { state, events: [] };
  if (action.type === "roll") roll(table, step, action.dice);
  else if (action.type === "choose") choose(table, step, action.index);
  else jump(table, step, action.square);
  return step;
}

/** @param {Ending | null} ending */
export function isWinning(ending) {
  return ending === "moksha" || ending === "won" || ending === "stage";
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number[]} [given] pips to show in place of those drawn
 */
function roll(table, step, given) {
  const { state, events } = step;
  if (state.choosing) throw new RangeError("Choose one of the two dice first.");
  const mover = state.players[state.current];
  const kind = throwFrom(table, mover.square);
  // The generator moves on even when the pips are given, so that a replay ends where play did.
  const drawn = kind === "one" ? [drawDie(state)] : [drawDie(state), drawDie(state)];
  const dice = given ?? drawn;
  if (dice.length !== drawn.length || !dice.every((pips) => isWithin(pips, 1, 6))) {
    throw new RangeError(`This throw takes ${drawn.length} of the numbers 1 to 6.`);
  }
  const offered = kind === "choice" && dice[0] !== dice[1];
  mover.thrown = dice;
  events.push({ type: "rolled", player: state.current, dice, offered });
  if (offered) state.choosing = dice;
  else move(table, step, kind === "added" ? dice[0] + dice[1] : dice[0]);
}

/** @param {State} state */
function drawDie(state) {
  const { position, value } = draw(state.dice, 6);
  state.dice = position;
  return value;
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} index
 */
function choose(table, step, index) {
  const { state, events } = step;
  if (!state.choosing || !isWithin(index, 0, 1)) throw new RangeError("There is no such choice.");
  const pips = state.choosing[index];
  state.choosing = null;
  events.push({ type: "chose", player: state.current, pips });
  move(table, step, pips);
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} square
 */
function jump({ board, ages }, { state, events }, square) {
  if (!isWithin(square, 0, board.squares)) throw new RangeError(`There is no square ${square}.`);
  const mover = state.players[state.current];
  mover.square = square;
  mover.years = Math.max(mover.years, ages[square] ?? 0);
  state.choosing = null;
  events.push({ type: "placed", player: state.current, square });
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} pips
 */
function move(table, step, pips) {
  const { state, events } = step;
  const player = state.current;
  const mover = state.players[player];
  const from = mover.square;
  const { path, landing } = walk(table, from, pips);
  mover.turns += 1;
  if (path.length) events.push({ type: "walked", player, from, path });
  if (landing !== null) {
    land(table, step, landing);
  } else if (table.setup.top === "fall") {
    mover.square = table.board.squares;
    end(step, "fall");
  } else {
    events.push({ type: "stayed", player, square: from, needs: table.board.squares - from });
  }
  passTurn(table, state);
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} square
 */
function land(table, step, square) {
  const { state, events } = step;
  const player = state.current;
  const mover = state.players[player];
  const rest = table.leadsTo[square];
  if (isBlocked(table, step, square)) return;
  events.push({ type: "landed", player, square });
  if (rest !== square) {
    events.push({ type: rest > square ? "climbed" : "slid", player, from: square, to: rest });
    if (isBlocked(table, step, rest)) return;
  }
  mover.square = rest;
  if (table.rules.meeting === "evict") evict(table, step, rest);
  const age = table.ages[square];
  if (age !== null) {
    mover.years = Math.max(mover.years + 1, age, table.ages[rest] ?? 0);
    events.push({ type: "aged", player, years: mover.years });
  }
  const ending = endingFor(table, mover);
  if (ending) end(step, ending);
}

/**
 * Reports the block, if there is one. The starting square is always free to share.
 * @param {Table} table
 * @param {Step} step
 * @param {number} square
 */
function isBlocked({ rules, start }, { state, events }, square) {
  if (rules.meeting !== "block" || square === start) return false;
  const [by] = othersOn(state, square);
  if (by === undefined) return false;
  const player = state.current;
  events.push({ type: "blocked", player, by, square, back: state.players[player].square });
  return true;
}

/**
 * @param {Table} table
 * @param {Step} step
 * @param {number} square
 */
function evict({ start }, { state, events }, square) {
  for (const player of square === start ? [] : othersOn(state, square)) {
    state.players[player] = { ...state.players[player], square: start };
    events.push({ type: "evicted", player, by: state.current, square, back: start });
  }
}

/**
 * @param {State} state
 * @param {number} square
 */
function othersOn({ players, current }, square) {
  /** @type {number[]} */
  const found = [];
  players.forEach((other, index) => {
    if (other.square === square && index !== current && !other.ending) found.push(index);
  });
  return found;
}

/**
 * @param {Table} table
 * @param {Player} mover
 * @returns {Ending | null}
 */
function endingFor({ board, rules, finishAbove }, { square, years }) {
  if (square === board.goal) return rules.race ? "won" : "moksha";
  if (rules.lifespan !== null && years > rules.lifespan) return "years";
  return finishAbove !== null && square > finishAbove ? "stage" : null;
}

/**
 * @param {Step} step
 * @param {Ending} ending
 */
function end({ state, events }, ending) {
  const mover = state.players[state.current];
  mover.ending = ending;
  if (isWinning(ending)) state.winner ??= state.current;
  const { square, years } = mover;
  events.push({ type: "ended", player: state.current, ending, square, years });
}

/**
 * @param {Table} table
 * @param {State} state
 */
function passTurn({ rules }, state) {
  const raced = rules.race && state.winner !== null;
  state.over = raced || state.players.every((player) => player.ending);
  if (state.over) return;
  do {
    state.current = (state.current + 1) % state.players.length;
  } while (state.players[state.current].ending);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function isWithin(value, least, most) {
  return Number.isInteger(value) && value >= least && value <= most;
}
