// Which card is open and why, and so whether the computers must wait for it.

/** @import { GameEvent } from "../engine/types.js" */
/** @import { Leaf } from "./address.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Preferences } from "./preferences.js" */
import { Signal } from "./signal.js";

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
  /** @type {Leaf | null} */
  leaf = null;
  /** @type {Reason} */
  reason = "asked";
  /** @type {number | null} The player whose landing or ending this is. */
  player = null;
  /** Whether the card is open because that player's life or race has ended. */
  ended = false;
  /** Whether the voices and notes are unfolded. It lasts across leaves until the card closes. */
  further = false;
  /** @type {number | null} The square whose card the last throw was made from. */
  rolledFrom = null;
  /** Someone is typing where a card would lie, so no computer's card may open over it. */
  typing = false;
  /** @type {number | null} The square whose card led to the open Codex entry. */
  #cameFrom = null;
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
    controller.started.on(() => this.close());
    controller.showing.on((event) => this.#follow(event));
    controller.rested.on(() => this.#closeGlanceSoon());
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

  close() {
    this.#playing = this.further = false;
    this.rolledFrom = null;
    if (this.leaf) this.#turn(null, "asked");
  }

  /** @param {number} by 1 for the next square's leaf, -1 for the one before */
  turnLeaf(by) {
    const square = this.neighbour(by);
    if (square) this.openCard(square);
  }

  /**
   * @param {number} by
   * @returns {number | null} null past either end; before an entry is the card that led to it
   */
  neighbour(by) {
    if (this.leaf?.kind !== "card") return by < 0 ? this.#cameFrom : null;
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
    if (!controller.ready && !(controller.waiting && this.personToPlay)) return;
    this.keep();
    this.#playing = this.leaf !== null;
    this.rolledFrom = this.leaf?.kind === "card" ? Number(this.leaf.id) || null : null;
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

  /** Whether any person has a turn to come. */
  get personToPlay() {
    const { table, state } = this.#controller.session;
    return table.setup.players.some((seat, at) => !seat.computer && !state.players[at].ending);
  }

  /** @param {GameEvent} event */
  #follow(event) {
    if (event.type !== "landed" && event.type !== "ended") return;
    const { session: { table, state }, instant } = this.#controller;
    const leaf = /** @type {Leaf} */ ({ kind: "card", id: String(event.square) });
    const ended = event.type === "ended";
    // An ending waits to be read, even while play was going on from the card.
    if (ended && !table.setup.players[event.player].computer) this.#playing = false;
    const worthOpening = ended ||
      (leaf.id in table.board.faces && this.#preferences.get("landingCards"));
    if (!table.setup.players[event.player].computer) {
      if (worthOpening || this.#playing) this.#turn(leaf, "landing", event);
      else this.close();
    } else if (worthOpening && (!this.leaf || this.reason === "glance")) {
      if (ended && state.over) this.#turn(leaf, "landing", event);
      else if (!instant && !this.typing && !this.#interrupted) this.#turn(leaf, "glance", event);
    }
  }

  /**
   * @param {Leaf | null} leaf
   * @param {Reason} reason
   * @param {GameEvent} [cause]
   */
  #turn(leaf, reason, cause) {
    clearTimeout(this.#closing);
    if (leaf?.kind !== "entry") this.#cameFrom = leaf && (Number(leaf.id) || null);
    this.leaf = leaf;
    this.reason = reason;
    this.player = cause?.player ?? null;
    this.ended = cause?.type === "ended";
    this.turned.send();
    this.#holdComputers();
  }

  #closeGlanceSoon() {
    clearTimeout(this.#closing);
    if (this.reason === "glance") this.#closing = setTimeout(() => this.close(), GLANCE_MS);
  }

  #holdComputers() {
    this.#controller.hold(this.#interrupted || (this.leaf !== null && !this.#playing));
  }
}
