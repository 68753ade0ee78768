// What the tests of the engine and the saves share: the real games, and ways to play them.

import { readFileSync } from "node:fs";
import process from "node:process";
import { Collection } from "../../assets/js/app/collection.js";
import { Games } from "../../assets/js/app/games.js";
import { Preferences } from "../../assets/js/app/preferences.js";
import { Session } from "../../assets/js/app/session.js";
import { Archive } from "../../assets/js/app/stored/archive.js";
import { importBackup, readBackup, writeBackup } from "../../assets/js/app/stored/backup.js";
import { migrate } from "../../assets/js/app/stored/format-1.js";
import { Store } from "../../assets/js/app/stored/store.js";
import { computerAction } from "../../assets/js/engine/computer.js";
import { ageOf } from "../../assets/js/engine/rules/years.js";
import { setUp } from "../../assets/js/engine/setup.js";
import { useLanguages } from "../../assets/js/text/languages.js";
import { draw } from "../../assets/js/rng.js";

// pytest names a fresh build; run by hand, a suite reads the committed page.
const page = process.env.MOKSHA_PAGE ?? new URL("../../index.html", import.meta.url);
export const catalogue = JSON.parse(
  /id="core">(.*?)<\/script>/s.exec(readFileSync(page, "utf8"))[1],
);
useLanguages(catalogue.languages);

/** A new game, with its first players put on `squares` and, if given, aged `years`. */
export function start(wish = {}, squares = [], years = undefined) {
  const session = new Session(setUp(catalogue, { seed: 1, ...wish }), "test");
  squares.forEach((square, at) => {
    session.state.players[at].square = square;
    session.state.players[at].counters.years = years ?? ageOf(session.table.board, square) ?? 0;
    session.state.current = 0;
  });
  return session;
}

export const roll = (session, ...dice) => session.play({ type: "roll", dice });

export const plainAction = ({ table, state }) => computerAction(table, state, "plain");

/** Plays on as the plain computer would, for so many actions or to the end. */
export function playOn(session, actions = Infinity) {
  while (actions-- > 0 && !session.state.over) session.play(plainAction(session));
  return session;
}

/** Seeded choices for property tests. */
export function chance(seed) {
  const below = (count) => {
    const { position, value } = draw(seed, count);
    seed = position;
    return value - 1;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Any game, with any of its options. */
export function anyGame({ below, pick }) {
  const { id, board, rules } = pick(catalogue.games);
  const stages = catalogue.boards[board].stages.map((stage) => stage.id);
  return start({
    game: id,
    seed: below(2 ** 32),
    top: pick(rules.tops),
    stage: below(3) ? null : pick([null, ...stages]),
    players: Math.min(rules.minPlayers + below(10), rules.maxPlayers),
  });
}

/** Storage that several pages can share. It refuses writes while `full`, or those that it names. */
export function memory(records = {}) {
  return {
    records,
    full: false,
    get length() {
      return (this.keys = Object.keys(records)).length;
    },
    key(at) {
      return this.keys[at];
    },
    getItem: (key) => records[key] ?? null,
    removeItem: (key) => delete records[key],
    setItem(key, text) {
      if (this.full === true || this.full?.test?.(key)) {
        throw new DOMException("No room.", "QuotaExceededError");
      }
      records[key] = text;
    },
  };
}

/** The page after a release that moved the first snake of `life`. */
export function withSnakeMoved(to = 7) {
  const edited = structuredClone(catalogue);
  edited.boards.life.snakes[0].to = to;
  return edited;
}

let ticks = 1000;

/** A page opened on `storage`, wired as first.js wires it. */
export function visit(storage, link = {}, edition = catalogue) {
  const store = new Store(() => storage, "");
  const told = [];
  store.trouble.on((kind) => told.push(kind));
  const archive = new Archive(store, edition, () => ++ticks);
  migrate(store, archive);
  const games = new Games({ catalogue: edition, store, archive }, link, () => ++ticks);
  const shown = (saved, part) => !saved.gone[part] && !archive.isForeign(saved);
  return {
    store,
    told,
    archive,
    games,
    collection: new Collection(store, "codex"),
    stories: new Collection(store, "stories"),
    preferences: new Preferences(store, {}, {}, catalogue.languages.offered),
    get session() {
      return games.controller.session;
    },
    /** Plays so many actions, or to the end, choosing plainly unless told which offer. */
    async play(actions = Infinity, index = undefined) {
      while (actions-- > 0 && !this.session.state.over) {
        const told = index !== undefined && this.session.state.choice;
        await games.controller.play(told ? { type: "choose", index } : plainAction(this.session));
      }
      return this.session;
    },
    roll: (pips) => games.controller.play({ type: "roll", dice: [pips] }),
    others: () => games.unfinished().map(({ id }) => id),
    lives: () =>
      archive.all().flatMap((saved) =>
        saved.lives.filter(({ player }) => shown(saved, player)).map((life) => ({ ...life, saved }))
      ),
    export: () => writeBackup(store),
    import(text) {
      return importBackup(readBackup(text), this);
    },
  };
}

export const fixture = (path) =>
  readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8").trim();

export const places = ({ state }) =>
  state.players.map(({ square, counters, ending }) => [square, counters.years, ending]);
