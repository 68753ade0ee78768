// Which game is on the table: resuming one, starting another, and saving after every action.

/** @import { Catalogue, Wish } from "../engine/setup.js" */
/** @import { Address } from "./address.js" */
/** @import { Saves, Slot } from "./saves.js" */
import { setUp } from "../engine/setup.js";
import { Controller } from "./controller.js";
import { isAhead } from "./saves.js";
import { Session } from "./session.js";
import { Signal } from "./signal.js";

export class Games {
  /** The game on the table is no longer the one that the address asked for. */
  leftLink = new Signal();
  /** @type {Slot} */
  #slot = "game";
  #catalogue;
  #saves;
  #link;
  #freshSeed;

  /**
   * @param {Catalogue} catalogue
   * @param {Saves} saves
   * @param {Pick<Address, "game" | "seed">} link
   * @param {() => number} freshSeed
   */
  constructor(catalogue, saves, link, freshSeed) {
    this.#catalogue = catalogue;
    this.#saves = saves;
    this.#link = link;
    this.#freshSeed = freshSeed;
    const own = saves.load("game");
    const linked = link.game !== undefined || link.seed !== undefined;
    let session = own;
    if (linked && !this.#matchesLink(own)) {
      this.#slot = "linked";
      const last = saves.load("linked");
      session = this.#matchesLink(last)
        ? last
        : saves.unfinished().find((saved) => this.#matchesLink(saved)) ?? null;
    }
    /** The player's own unfinished game, if a link has put another on the table. */
    this.setAside = this.#slot === "linked" && own?.underWay ? own : null;
    this.controller = new Controller(session ?? this.#create(link));
    this.controller.acted.on(() => this.save());
  }

  save() {
    this.#saves.save(this.#slot, this.controller.session);
  }

  /** Takes up the moves that another tab has made in this game. */
  catchUp() {
    const saved = this.#saves.load(this.#slot);
    if (saved && isAhead(saved, this.controller.session)) this.controller.start(saved);
  }

  /** The seed in the address, for as long as it describes the game. */
  get linkedSeed() {
    return this.#link.seed;
  }

  /**
   * @param {Partial<Wish>} wish with no seed, the dice are fresh
   * @throws {RangeError} naming what cannot be had, and leaving the present game as it is
   */
  startNew(wish) {
    return this.resume(this.#create(wish));
  }

  /** The same players and rules, with fresh dice. */
  playAgain() {
    return this.startNew({ ...this.controller.session.table.setup, seed: undefined });
  }

  /** @param {Session} session */
  resume(session) {
    if (!this.#matchesLink(session)) {
      this.#link = {};
      this.#slot = "game";
      this.leftLink.send();
    }
    this.#saves.save(this.#slot, session);
    return this.controller.start(session);
  }

  /** @returns {Session[]} the other games that can be returned to */
  unfinished() {
    return this.#saves.unfinished().filter(({ id }) => id !== this.controller.session.id);
  }

  /** @param {Partial<Wish>} wish */
  #create(wish) {
    const table = setUp(this.#catalogue, { ...wish, seed: wish.seed ?? this.#freshSeed() });
    const id = [this.#freshSeed(), this.#freshSeed()].map((part) => part.toString(36)).join("");
    return new Session(table, id);
  }

  /** @param {Session | null} session */
  #matchesLink(session) {
    if (!session) return false;
    const { game, seed } = session.table.setup;
    return (this.#link.game ?? game) === game && (this.#link.seed ?? seed) === seed;
  }
}
