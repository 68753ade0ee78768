// One game as it has gone so far: its table, its actions, and the turns that they made.

/** @import { Action, GameEvent, State, Table } from "../engine/types.js" */
import { act, begin } from "../engine/game.js";

export class Session {
  /** @type {Action[]} Each throw is kept with its pips, so a replay needs no luck. */
  actions = [];
  /** @type {GameEvent[][]} A throw and the choice that follows it are one turn. */
  turns = [];
  /** @type {State} */
  state;

  /**
   * @param {Table} table
   * @param {string} id tells this game from another with the same setup
   */
  constructor(table, id) {
    this.table = table;
    this.id = id;
    const { state, events } = begin(table);
    this.state = state;
    if (events.length) this.turns.push(events);
  }

  get seat() {
    return this.table.setup.players[this.state.current];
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
    this.state = state;
    this.actions.push(first.type === "rolled" ? { type: "roll", dice: first.dice } : action);
    const opening = action.type === "choose" ? this.turns.pop() ?? [] : [];
    this.turns.push([...opening, ...events]);
    return events;
  }
}
