// Which card is open and why, and so whether the computers must wait for it.

/** @import { Leaf } from "./address.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Preferences } from "./preferences.js" */
import { hasReading } from "./book.js";
import { Signal } from "./signal.js";
import { cameUpBefore, cardOfTurn, endedOn, endingToMark, peopleToPlay } from "./turn.js";

const GLANCE_MS = 2600;

/**
 * "asked" for a card that someone opened, "landing" for a person's own landing, and "glance"
 * for a computer's, which closes itself.
 * @typedef {"asked" | "landing" | "glance"} Reason
 */

export class Reader {
  /** Another leaf is open, or none is. */
  turned = new Signal();
  /** Someone has begun to read a computer's card. */
  kept = new Signal();
  /** An ending's moment has come or gone. */
  marked = new Signal();
  /** The trail has changed, or the card has made way for a move. */
  addressed = new Signal();
  /** @type {Leaf | null} */
  leaf = null;
  /** @type {Reason} */
  reason = "asked";
  /** @type {number | null} The player whose landing this is. */
  player = null;
  /** @type {number | null} The player whose ending fills the screen. */
  moment = null;
  /** Whether the open card has made way for a throw, until that comes to rest. */
  away = false;
  /** Whether the voices and notes are unfolded. It lasts across leaves until the card closes. */
  further = false;
  /** @type {number | null} The square whose card the last throw was made from. */
  rolledFrom = null;
  /** Someone is typing where a card would lie, so no computer's card may open over it. */
  typing = false;
  /** @type {Leaf | null} The card that led to the open Codex entry. */
  #cameFrom = null;
  /** @type {Leaf[] | null} Where a move that is being shown will leave the reader. */
  #bound = null;
  /** While play goes on from the card itself, the computers need not wait for it to close. */
  #playing = false;
  #throwWaiting = false;
  #interrupted = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #closing;
  #controller;
  #preferences;

  /**
   * @param {Controller} controller
   * @param {Preferences} preferences
   */
  constructor(controller, preferences) {
    this.#controller = controller;
    this.#preferences = preferences;
    controller.started.on(() => {
      this.#bound = null;
      this.close();
    });
    controller.acted.on(() => this.#setOff());
    controller.rested.on((events) => events.length && this.#arrive());
  }

  /** What the address should hold, so that a reload in mid-move opens the card that it leads to. */
  get trail() {
    if (this.#bound) return this.#bound;
    return [this.#cameFrom, this.leaf].flatMap((leaf) => leaf ?? []);
  }

  /** The player whose life or race ended on the open card. */
  get ended() {
    if (this.leaf?.kind !== "card" || this.#bound) return null;
    const { session } = this.#controller;
    const players = endedOn(session, this.leaf.id);
    const person = players.find((at) => !session.table.setup.players[at].computer);
    return players.find((at) => at === this.player) ?? person ?? players[0] ?? null;
  }

  /** @param {number | string} id a square's number, or "fall" */
  openCard(id) {
    this.open({ kind: "card", id: String(id) });
  }

  /** @param {Leaf} leaf */
  open(leaf) {
    this.#playing = false;
    this.#turn(leaf, "asked");
  }

  /**
   * Opens what a saved game was showing when it was left: its ending, or the card of its last move.
   * @param {Leaf | null} leaf what the address names
   */
  resume(leaf) {
    const { session } = this.#controller;
    const marked = endingToMark(session);
    const turn = session.turns.filter(([{ player }]) => !marked || player === marked.player).at(-1);
    const id = String(turn && cardOfTurn(turn));
    if (!turn || (leaf ? leaf.kind !== "card" || leaf.id !== id : !marked)) {
      return leaf && this.open(leaf);
    }
    this.#turn({ kind: "card", id }, "landing", turn[0].player, marked?.player);
  }

  close() {
    this.#playing = this.further = false;
    this.rolledFrom = null;
    if (this.leaf) this.#turn(null, "asked");
  }

  skipMoment() {
    if (this.moment === null) return;
    this.moment = null;
    this.marked.send();
  }

  /** @param {number} by 1 for the next square's leaf, -1 for the one before */
  turnLeaf(by) {
    const id = this.neighbour(by);
    if (id) this.openCard(id);
  }

  /**
   * @param {number} by
   * @returns {number | string | null} null past either end; before an entry is the card that led to it
   */
  neighbour(by) {
    if (this.leaf?.kind !== "card") return by < 0 ? this.#cameFrom?.id ?? null : null;
    const { squares } = this.#controller.session.table.board;
    const square = (Number(this.leaf.id) || squares + 1) + by;
    return square >= 1 && square <= squares ? square : null;
  }

  /** Someone has begun to read, so a computer's card must stay. */
  keep() {
    clearTimeout(this.#closing);
    if (this.reason !== "glance") return;
    this.reason = "asked";
    this.kept.send();
  }

  /** @param {boolean} interrupted whether a dialog has the players' attention */
  interrupt(interrupted) {
    this.#interrupted = interrupted;
    this.#holdComputers();
  }

  /**
   * The card's own Roll: any computers who were waiting play first, on the board.
   * @param {() => Promise<void>} roll
   */
  async playFromCard(roll) {
    const controller = this.#controller;
    if (this.#throwWaiting || controller.moving !== null) return;
    if (!controller.ready && !(controller.waiting && peopleToPlay(controller.session).length)) {
      return;
    }
    this.keep();
    this.#playing = this.away = this.leaf !== null;
    this.rolledFrom = this.leaf?.kind === "card" ? Number(this.leaf.id) || null : null;
    this.addressed.send();
    this.#holdComputers();
    this.#throwWaiting = true;
    const ready = controller.ready || await controller.computersDone();
    this.#throwWaiting = false;
    if (ready) await roll();
  }

  /** A throw made from the board's own controls. */
  playFromBoard() {
    this.keep();
    this.#playing = false;
    this.rolledFrom = null;
    this.#holdComputers();
  }

  /**
   * What the last turn calls for.
   * @returns {{leaf: Leaf | null, reason: Reason, player: number, moment?: number} | null}
   */
  #called() {
    const { session, instant } = this.#controller;
    const { table, turns, state } = session;
    const turn = turns[turns.length - 1];
    const { player, type } = turn[0];
    if (type !== "rolled" || state.choice) return null;
    const leaf = /** @type {Leaf} */ ({ kind: "card", id: String(cardOfTurn(turn)) });
    const ended = turn.some(({ type }) => type === "ended");
    if (ended && endingToMark(session)?.player === player) {
      return { leaf, reason: "landing", player, moment: player };
    }
    const told = hasReading(table.board, leaf.id) &&
      (this.#preferences.get("landingCards") || this.#playing);
    if (!table.setup.players[player].computer) {
      const known = cameUpBefore(session, turn, this.#preferences.get("mode") === "classroom");
      return { leaf: told && !known ? leaf : null, reason: "landing", player };
    }
    const free = (!this.leaf || this.reason === "glance") && !this.typing && !this.#interrupted;
    const watched = peopleToPlay(session).length > 0 && !instant;
    return told && free && watched ? { leaf, reason: "glance", player } : null;
  }

  #setOff() {
    const { table, turns } = this.#controller.session;
    const called = this.#called();
    const [{ player, type }] = turns[turns.length - 1];
    this.skipMoment();
    if (type === "rolled" && !table.setup.players[player].computer) this.away = this.leaf !== null;
    if (called?.reason === "landing") this.#bound = called.leaf ? [called.leaf] : [];
    this.addressed.send();
  }

  #arrive() {
    const called = this.#called();
    this.#bound = null;
    if (!called) return;
    // An ending waits to be read, even while play was going on from the card.
    if (called.moment !== undefined) this.#playing = false;
    if (called.leaf) this.#turn(called.leaf, called.reason, called.player, called.moment);
    else this.close();
    this.addressed.send();
    if (called.reason === "glance") this.#closing = setTimeout(() => this.close(), GLANCE_MS);
  }

  /**
   * @param {Leaf | null} leaf
   * @param {Reason} reason
   * @param {number} [player]
   * @param {number} [moment]
   */
  #turn(leaf, reason, player, moment) {
    clearTimeout(this.#closing);
    if (leaf?.kind !== "entry") this.#cameFrom = null;
    else if (this.leaf?.kind === "card") this.#cameFrom = this.leaf;
    const marked = this.moment !== (moment ?? null);
    Object.assign(this, {
      leaf,
      reason,
      player: player ?? null,
      moment: moment ?? null,
      away: false,
    });
    this.turned.send();
    if (marked) this.marked.send();
    this.addressed.send();
    this.#holdComputers();
  }

  #holdComputers() {
    this.#controller.hold(this.#interrupted || (this.leaf !== null && !this.#playing));
  }
}
