import assert from "node:assert/strict";
import { test } from "node:test";
import { sentencesOf } from "../../assets/js/engine/table.js";
import { mainGames } from "../../assets/js/engine/setup.js";
import { catalogue, roll, start } from "./playing.js";

/** Where a lone token stands after each throw. */
function stops(wish, from, ...throws) {
  const session = start(wish, [from]);
  return throws.map((pips) => (roll(session, pips), session.state.players[0].square));
}

test("vaishnava: no shell up spends the turn, and only a rest on 68 wins", () => {
  assert.deepEqual(stops({ game: "vaishnava" }, 64, 0, 7, 1), [64, 71, 51]);
  const session = start({ game: "vaishnava", players: 2 }, [51, 67]);
  roll(session, 3);
  assert.deepEqual([session.state.winner, session.state.players[0].square], [0, 68]);
  assert.ok(sentencesOf(session.table).some(({ key }) => key === "rules.passing"));
});

test("vaishnava: each rule for a throw past 72", () => {
  const after = (top, pips) => stops({ game: "vaishnava", top }, 70, pips)[0];
  const tops = ["reach", "round", "carry", "exact"];
  assert.deepEqual(tops.map((top) => after(top, 4)), [51, 2, 53, 70]);
  assert.deepEqual(tops.map((top) => after(top, 2)), [51, 51, 51, 51]);
  assert.deepEqual([after("carry", 3), after("carry", 5)], [35, 68]);
});

test("jain: only a 1 leaves the first square or the highest heavens", () => {
  assert.deepEqual(stops({ game: "jain" }, 11, 6, 5, 1), [1, 1, 2]);
  assert.deepEqual(stops({ game: "jain" }, 85, 5, 1, 2, 1, 1, 1, 1), [85, 86, 86, 87, 88, 89, 90]);
});

test("jain: ladders and footprints are taken on a 1, and not on landing", () => {
  assert.deepEqual(stops({ game: "jain" }, 2, 5, 1, 1, 1), [7, 44, 50, 90]);
  assert.deepEqual(stops({ game: "jain" }, 4, 2, 1, 1, 2), [6, 15, 24, 26]);
});

test("jain: the top row turns back, to the snake on 76 or in the short game to 80", () => {
  assert.deepEqual(stops({ game: "jain" }, 83, 2, 5, 5), [83, 78, 55]);
  assert.deepEqual(stops({ game: "jain" }, 83, 5, 1), [80, 85]);
  assert.deepEqual(stops({ game: "jain-short" }, 83, 2, 5, 5), [83, 82, 81]);
});

test("a variant is offered under its game, or alone where that is not on the page", () => {
  const ids = (games) => mainGames({ ...catalogue, games }).map(({ id }) => id);
  assert.deepEqual(ids(catalogue.games).filter((id) => id.startsWith("jain")), ["jain"]);
  assert.ok(ids(catalogue.games.filter(({ id }) => id !== "jain")).includes("jain-short"));
});
