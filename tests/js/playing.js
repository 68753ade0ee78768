// What the tests of the engine and the saves share: the real games, and ways to play them.

import { readFileSync } from "node:fs";
import process from "node:process";
import { Session } from "../../assets/js/app/session.js";
import { computerAction } from "../../assets/js/engine/computer.js";
import { setUp } from "../../assets/js/engine/setup.js";
import { draw } from "../../assets/js/rng.js";

// pytest names a fresh build; run by hand, a suite reads the committed page.
const page = process.env.MOKSHA_PAGE ?? new URL("../../index.html", import.meta.url);
export const catalogue = JSON.parse(
  /id="core">(.*?)<\/script>/s.exec(readFileSync(page, "utf8"))[1],
);

/** A new game, with its first players put on `squares` and, if given, aged `years`. */
export function start(wish = {}, squares = [], years = undefined) {
  const session = new Session(setUp(catalogue, { seed: 1, ...wish }), "test");
  squares.forEach((square, at) => {
    session.state.players[at].square = square;
    session.state.players[at].years = years ?? session.table.ages[square] ?? 0;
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

/** Storage that several pages can share. It refuses writes while `full`. */
export function memory(records = {}) {
  return {
    records,
    full: false,
    getItem: (key) => records[key] ?? null,
    setItem(key, text) {
      if (this.full) throw new DOMException("No room.", "QuotaExceededError");
      records[key] = text;
    },
  };
}
