// One game as it has gone so far: its table, its actions, and the turns that they made.

/** @import { Action, GameEvent, State, Table } from "../engine/types.js" */
import { act, begin } from "../engine/game.js";

/** @typedef {{card: string, school: string}} Choice */
/** @typedef {Choice & {player: number}} Side */
/** @typedef {{session: Session, player: number, sides: Choice[]}} Life One player's part in a game. */
/**
 * How a game came to be played. It is stored, and so may hold anything.
 * @typedef {object} Origin
 * @property {unknown} [after] the id of the birth before
 * @property {unknown} [owed] by player, whom they still owed then
 * @property {unknown} [retry] whether it was taken up again from a choice in another game
 */

export class Session {
  /** @type {Action[]} Each throw is kept with its pips, so a replay needs no luck. */
  actions = [];
  /** @type {GameEvent[][]} A throw and the choice that follows it are one turn. */
  turns = [];
  /** @type {State[]} The state before each of the turns. */
  before = [];
  /** @type {Side[]} Where the schools disagree, in the order they were taken. */
  sides = [];
  /** @type {State} */
  state;

  /**
   * @param {Table} table
   * @param {string} id tells this game from another with the same setup
   * @param {Origin} [origin]
   */
  constructor(table, id, origin = {}) {
    this.origin = origin;
    this.table = table;
    this.id = id;
    const { state, events } = begin(table);
    this.state = state;
    if (!events.length) return;
    this.turns.push(events);
    this.before.push(state);
  }

  get seat() {
    return this.table.setup.players[this.state.current];
  }

  /** @param {number} player */
  sidesOf(player) {
    return this.sides.filter((side) => side.player === player);
  }

  /**
   * @param {number} player
   * @returns {Life}
   */
  lifeOf(player) {
    return { session: this, player, sides: this.sidesOf(player) };
  }

  get underWay() {
    return this.actions.length > 0 && !this.state.over;
  }

  /**
   * @param {Action} action
   * @returns {GameEvent[]}
   * @throws {RangeError} leaving the session as it was
   */
  play(action) {
    const { state, events } = act(this.table, this.state, action);
    const [first] = events;
    if (action.type !== "choose") this.before.push(this.state);
    this.state = state;
    this.actions.push(first.type === "rolled" ? { type: "roll", dice: first.dice } : action);
    const opening = action.type === "choose" ? this.turns.pop() ?? [] : [];
    this.turns.push([...opening, ...events]);
    return events;
  }
}
