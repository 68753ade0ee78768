// Which game is on the table: resuming one, starting another, and saving after every action.

/** @import { Catalogue, Wish } from "../engine/setup.js" */
/** @import { Address } from "./address.js" */
/** @import { Origin } from "./session.js" */
/** @import { Archive } from "./stored/archive.js" */
/** @import { SavedGame } from "./stored/saved-game.js" */
/** @import { Store } from "./stored/store.js" */
/** @import { Slot } from "./stored/tables.js" */
import { setUp } from "../engine/setup.js";
import { firstAttempts, gameOfChoices, nextBirth, retryFrom } from "./births.js";
import { Controller } from "./controller.js";
import { Session } from "./session.js";
import { Signal } from "./signal.js";
import { GAMES } from "./stored/archive.js";
import { keyOf, presentOf } from "./stored/mechanics.js";
import { isUnfinished, leadsTo, writeSession } from "./stored/saved-game.js";
import { TABLES } from "./stored/tables.js";
import { ifSound } from "./stored/values.js";
import { peopleToPlay } from "./turn.js";

export class Games {
  /** The game on the table is no longer the one that the address asked for. */
  leftLink = new Signal();
  /** @type {Slot} */
  #slot = "game";
  #catalogue;
  #store;
  #archive;
  #link;
  #freshSeed;

  /**
   * @param {{catalogue: Catalogue, store: Store, archive: Archive}} device
   * @param {Pick<Address, "game" | "seed" | "daily">} link
   * @param {() => number} freshSeed
   */
  constructor({ catalogue, store, archive }, link, freshSeed) {
    this.#catalogue = catalogue;
    this.#store = store;
    this.#archive = archive;
    this.#link = link;
    this.#freshSeed = freshSeed;
    const own = this.#inSlot("game");
    const linked = Object.keys(link).length > 0;
    let saved = own;
    if (linked && !this.#matchesLink(own?.setup)) {
      this.#slot = "linked";
      saved = this.#inSlot("linked");
      if (!this.#matchesLink(saved?.setup)) {
        saved = this.#waiting().find(({ setup }) => this.#matchesLink(setup)) ?? null;
      }
    }
    if (link.daily) saved = firstAttempts(archive).get(link.daily) ?? null;
    const session = saved && archive.open(saved);
    /** The game that was on the table, if it cannot be opened. It is still listed. */
    this.unopened = session ? null : saved;
    /** The player's own unfinished game, if a link has put another on the table. */
    this.setAside = this.#slot === "linked" && own && isUnfinished(own) ? archive.open(own) : null;
    this.controller = new Controller(
      session ?? this.#create(link.daily ? this.#dayWish(link.daily) : link),
    );
    this.controller.acted.on(() => this.save());
  }

  save() {
    this.#keep(this.controller.session);
  }

  /**
   * @param {number[]} players
   * @param {string} card
   * @param {string | null} school null takes the choice back
   */
  takeSide(players, card, school) {
    this.#keep(this.controller.session, (sides) => [
      ...sides.filter((side) => side.card !== card || !players.includes(side.player)),
      ...school ? players.map((player) => ({ player, card, school })) : [],
    ]);
  }

  /** @param {string[]} names */
  rename(names) {
    const { session } = this.controller;
    session.table.setup.players.forEach((seat, at) => seat.name = names[at].normalize().trim());
    return this.resume(session);
  }

  /** Takes up the moves and sides that another tab or an import has added to this game. */
  catchUp() {
    const { session } = this.controller;
    const saved = this.#archive.get(session.id);
    const ours = writeSession(session, this.#archive.project, 0);
    if (!saved || !leadsTo(ours, saved)) return;
    if (saved.moves === ours.moves) return void (session.sides = saved.sides);
    const further = this.#archive.open(saved);
    if (further) this.controller.start(further);
  }

  /** @param {SavedGame} [saved] another device's game, which takes the table only if that is idle */
  offer(saved) {
    this.catchUp();
    const { table: { setup, rules }, state } = this.controller.session;
    const ours = writeSession(this.controller.session, "", 0);
    const idle = state.over || (!isUnfinished(ours) && setup.players.length === rules.minPlayers);
    const session = idle && saved && this.#waits(saved) && this.#archive.open(saved);
    if (session) this.resume(session);
  }

  /** The seed in the address, for as long as it describes the game. */
  get linkedSeed() {
    return this.#link.seed;
  }

  /** Whether the game on the table goes on with a board or rules that have since changed. */
  get outdated() {
    const { table } = this.controller.session;
    const [game, board] = presentOf(this.#catalogue, table.setup);
    return !game || !board || keyOf({ game, board }) !== keyOf(table);
  }

  /**
   * The setup of the game on the table, or once it is lived that of the next birth, as far as
   * today's boards allow.
   * @returns {Wish}
   */
  get wishAgain() {
    const { session } = this.controller;
    const { daily: _, ...began } = session.table.setup;
    const setup = this.#hasLived() ? { ...began, players: nextBirth(session).players } : began;
    const { game, seed, players } = setup;
    const wishes = [setup, { game, seed, players }, { game, seed }];
    return wishes.find((wish) => ifSound(() => setUp(this.#catalogue, wish))) ?? { seed };
  }

  /** @returns {Origin} what goes with `wishAgain` */
  get originAgain() {
    const { session } = this.controller;
    return this.#hasLived() ? nextBirth(session).origin : { ...session.origin, retry: undefined };
  }

  /**
   * @param {Partial<Wish>} wish with no seed, the dice are fresh
   * @param {Origin} [origin]
   * @throws {RangeError} naming what cannot be had, and leaving the present game as it is
   */
  startNew(wish, origin) {
    return this.resume(this.#create(wish, origin));
  }

  /** The same players and rules, with fresh dice and whatever they inherit. */
  playAgain() {
    return this.startNew({ ...this.wishAgain, seed: undefined }, this.originAgain);
  }

  /** @param {string} day its first attempt, whether finished, begun or still to make */
  playDay(day) {
    const saved = firstAttempts(this.#archive).get(day);
    const session = saved && this.#archive.open(saved);
    return session ? this.resume(session) : this.startNew(this.#dayWish(day));
  }

  /**
   * @param {Session} session
   * @param {number} turn
   */
  retry(session, turn) {
    return this.resume(retryFrom(session, turn, this.#freshId()));
  }

  /** @param {Session} session */
  resume(session) {
    const left = this.controller.session.id;
    if (!this.#matchesLink(session.table.setup) || (session.origin.retry && this.#link.daily)) {
      this.#link = {};
      this.#slot = "game";
      this.leftLink.send();
    }
    this.#keep(session);
    if (left !== session.id && this.#store.durable) this.#archive.tidy(left);
    return this.controller.start(session);
  }

  /** @returns {SavedGame[]} this project's other games that wait, the last played first */
  unfinished() {
    return this.#waiting().filter(({ id }) => id !== this.controller.session.id);
  }

  #hasLived() {
    const { session } = this.controller;
    return session.actions.length > 0 && !peopleToPlay(session).length;
  }

  /** @param {string} daily */
  #dayWish(daily) {
    return { game: gameOfChoices(this.#catalogue)?.id, daily };
  }

  #freshId() {
    return [this.#freshSeed(), this.#freshSeed()].map((part) => part.toString(36).padStart(4, "0"))
      .join("");
  }

  #waiting() {
    return this.#archive.all().filter((saved) => this.#waits(saved));
  }

  /** @param {SavedGame} saved */
  #waits(saved) {
    return isUnfinished(saved) && !saved.gone.game && !this.#archive.isForeign(saved);
  }

  /**
   * @param {Session} session
   * @param {Parameters<Archive["save"]>[1]} [takeSide]
   */
  #keep(session, takeSide) {
    const { project } = this.#archive;
    this.#archive.save(session, takeSide);
    const tables = this.#store.load(TABLES) ?? {};
    if (tables[project]?.[this.#slot] === session.id && this.#store.durable) return;
    tables[project] = { ...tables[project], [this.#slot]: session.id };
    this.#store.save(TABLES, tables, GAMES + session.id);
  }

  /** @param {Slot} slot */
  #inSlot(slot) {
    const id = this.#store.load(TABLES)?.[this.#archive.project]?.[slot];
    const saved = id ? this.#archive.get(id) : null;
    if (id && !saved && this.#store.text(GAMES + id) !== null) this.#store.tell("damaged");
    return saved?.gone.game && !saved.over ? null : saved;
  }

  /**
   * @param {Partial<Wish>} wish
   * @param {Origin} [origin]
   */
  #create(wish, origin) {
    const table = setUp(this.#catalogue, { ...wish, seed: wish.seed ?? this.#freshSeed() });
    return new Session(table, this.#freshId(), origin);
  }

  /** @param {SavedGame["setup"]} [setup] */
  #matchesLink(setup) {
    if (!setup) return false;
    const { game = setup.game, seed = setup.seed, daily } = this.#link;
    if (daily) return daily === setup.daily;
    return game === setup.game && seed === setup.seed;
  }
}
