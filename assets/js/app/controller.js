// Runs the game: whose turn it is, the computers' turns, and waiting for whoever is reading.
// The state is settled and saved before anything is shown, so skipping a show changes nothing.

/** @import { Action, GameEvent } from "../engine/types.js" */
/** @import { Session } from "./session.js" */
import { computerAction } from "../engine/computer.js";
import { Signal } from "./signal.js";

const COMPUTER_PAUSE_MS = 650;

export class Controller {
  /** Another game is on the table. */
  started = new Signal();
  /** @type {Signal<GameEvent[]>} The state has changed, and is about to be shown. */
  acted = new Signal();
  /** @type {Signal<GameEvent>} One event is being shown; the next waits on any promise returned. */
  showing = new Signal();
  /** @type {Signal<GameEvent[]>} Every token is at rest. */
  rested = new Signal();
  /** Something that the controls depend on has changed. */
  changed = new Signal();

  skipsTime = false;
  #hurried = false;
  /** @type {number | null} The player whose move is being shown. */
  moving = null;
  #held = false;
  #shown = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #computer;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  get instant() {
    return this.skipsTime || this.#hurried;
  }

  /** Lets the computers play out the rest of this game at once. */
  hurry() {
    this.#hurried = true;
    this.#nextTurn();
  }

  /** Whether a person may throw or choose now. */
  get ready() {
    return this.moving === null && !this.session.state.over && !this.session.seat.computer;
  }

  /** Whether a computer would play now, but for someone reading. */
  get waiting() {
    const { state, seat } = this.session;
    return this.#held && this.moving === null && !state.over && seat.computer !== null;
  }

  /**
   * @param {Session} session
   * @returns {Promise<void>} settles once any toss of the coin has been shown
   */
  start(session) {
    this.session = session;
    this.moving = null;
    this.#held = this.#hurried = false;
    this.started.send();
    const opening = session.actions.length ? [] : session.turns.flat();
    return this.#shown = this.#show(opening, session.state.current);
  }

  /**
   * An action that comes while a move is being shown is dropped: one press is one throw.
   * @param {Action} action
   * @returns {Promise<void>} settles when the tokens are at rest
   */
  play(action) {
    const { session } = this;
    if (this.moving !== null || session.state.over) return this.#shown;
    const mover = session.state.current;
    const events = session.play(action);
    this.acted.send(events);
    return this.#shown = this.#show(events, mover);
  }

  /** @param {boolean} held whether the computers must wait */
  hold(held) {
    if (held === this.#held) return;
    this.#held = held;
    this.#nextTurn();
  }

  /** Settles when it is a person's turn or the game is over; false if play stopped short of that. */
  computersDone() {
    const { session } = this;
    return /** @type {Promise<boolean>} */ (new Promise((resolve) => {
      const check = () => {
        if (this.session === session && !this.ready && !this.waiting && !session.state.over) return;
        stop();
        resolve(this.session === session && this.ready);
      };
      const stop = this.changed.on(check);
      check();
    }));
  }

  /**
   * @param {GameEvent[]} events
   * @param {number} mover
   */
  async #show(events, mover) {
    const { session } = this;
    this.moving = mover;
    this.#nextTurn();
    for (const event of events) {
      // A fault in an ornament must not leave the turn stuck, nor pass unseen.
      const showing = async () => await Promise.all(this.showing.send(event));
      await showing().catch(reportError);
      if (this.session !== session) return;
    }
    this.moving = null;
    this.rested.send(events);
    this.#nextTurn();
  }

  #nextTurn() {
    clearTimeout(this.#computer);
    const { table, state, seat: { computer } } = this.session;
    if (computer && !state.over && this.moving === null && !this.#held) {
      const play = () => this.play(computerAction(table, state, computer));
      this.#computer = setTimeout(play, this.instant ? 0 : COMPUTER_PAUSE_MS);
    }
    this.changed.send();
  }
}
