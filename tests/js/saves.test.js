import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Collection } from "../../assets/js/app/collection.js";
import { Games } from "../../assets/js/app/games.js";
import { Preferences } from "../../assets/js/app/preferences.js";
import { readSession, writeSession } from "../../assets/js/app/save-format.js";
import { Saves } from "../../assets/js/app/saves.js";
import { Store } from "../../assets/js/app/store.js";
import { anyGame, catalogue, chance, memory, plainAction, playOn, start } from "./playing.js";

const stored = (session) => JSON.parse(JSON.stringify(writeSession(session)));
const places = ({ state }) =>
  state.players.map(({ square, years, ending }) => [square, years, ending]);
let lastSeed = 1000;

/** A page opened on `storage` by a link. */
function visit(storage, link = {}) {
  const store = new Store(() => storage, "");
  const games = new Games(catalogue, new Saves(store, catalogue), link, () => ++lastSeed);
  return {
    store,
    games,
    get session() {
      return games.controller.session;
    },
    async play(actions) {
      while (actions--) await games.controller.play(plainAction(this.session));
      return this.session;
    },
    others: () => games.unfinished().map(({ id }) => id),
  };
}

function firstRelease() {
  const read = (name) =>
    readFileSync(new URL(`../fixtures/stored/v1/${name}.json`, import.meta.url), "utf8");
  const names = ["game", "linked", "shelf", "codex", "preferences"];
  return memory(Object.fromEntries(names.map((name) => [name, read(name)])));
}

test("any game, saved at any point, reads back whole and goes on with the same dice", () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = chance(seed);
    const session = playOn(anyGame(random), random.below(120));
    if (!session.state.over && seed % 5 === 0) session.play({ type: "jump", square: 90 });
    const read = readSession(catalogue, stored(session));
    assert.deepEqual(read.table.setup, session.table.setup);
    assert.deepEqual(read.state, session.state);
    assert.equal(JSON.stringify(playOn(read).turns), JSON.stringify(playOn(session).turns));
  }
});

test("a save with any part spoilt is either refused or a game that can be finished", () => {
  const junk = [
    null,
    undefined,
    -1,
    1.5,
    1e99,
    "",
    "7",
    "a b",
    "j999",
    "__proto__",
    [],
    [null],
    {},
    true,
  ];
  let refused = 0;
  for (let seed = 0; seed < 400; seed++) {
    const random = chance(seed);
    const saved = stored(playOn(anyGame(random), 30));
    const part = random.pick([saved, saved.setup, saved.setup.players[0]]);
    part[random.pick(Object.keys(part))] = random.pick(junk);
    let session;
    try {
      session = readSession(catalogue, saved);
    } catch (error) {
      assert.ok(error instanceof RangeError || error instanceof TypeError);
      refused++;
      continue;
    }
    assert.ok(session.table.setup.players.every(({ name }) => typeof name === "string"));
    assert.deepEqual(readSession(catalogue, stored(playOn(session))).state, session.state);
  }
  assert.ok(refused > 150 && refused < 400, `${refused} refused`);
});

test("a save outlives new words and pictures, but is not replayed on a changed board", () => {
  const saved = stored(playOn(start(), 5));
  const edited = structuredClone(catalogue);
  Object.assign(edited.boards.life, { title: { en: "Renamed" }, faces: {} });
  assert.equal(readSession(edited, saved).actions.length, 5);
  edited.boards.life.snakes[0].to = 7;
  assert.throws(() => readSession(edited, saved), /board has changed/);
});

test("version 1 of the game and the shelf opens on today's boards", () => {
  const page = visit(firstRelease());
  const { table, state } = page.session;
  assert.deepEqual(table.setup.players, [
    { name: "आशा", computer: null },
    { name: "D'Souza <3", computer: null },
    { name: "", computer: "wise" },
  ]);
  assert.deepEqual([table.setup.top, state.current, state.choosing], ["bounce", 1, [6, 3]]);
  assert.deepEqual(places(page.session), [[67, 69, null], [96, 81, null], [58, 67, null]]);
  assert.deepEqual(places(playOn(page.session)), [[105, 80, "moksha"], [105, 81, "moksha"], [
    105,
    81,
    "moksha",
  ]]);
  assert.deepEqual(
    page.games.unfinished().map((
      { table, state },
    ) => [table.game.id, table.board.id, state.players.map(({ square }) => square)]),
    [
      ["duel", "victorian", [15, 29]],
      ["virtues", "virtues", [33, 77, 8, 13, 22, 32, 0]],
      ["victorian", "victorian", [63, 6]],
      ["duel", "virtues", [27, 34]],
      ["life", "life", [30]],
    ],
  );
});

test("version 1 of the Codex and the preferences opens", () => {
  const storage = firstRelease();
  const { store } = visit(storage);
  const { version: _, ...chosen } = JSON.parse(storage.records.preferences);
  const preferences = new Preferences(store, {}, {});
  for (const [name, value] of Object.entries(chosen)) assert.equal(preferences.get(name), value);
  const codex = new Collection(store);
  assert.deepEqual(["nyaya", "nachiketa", "yoga"].map((id) => codex.has(id)), [true, true, false]);
});

test("an action is saved before it is shown, and the next visit resumes", async () => {
  const storage = memory();
  const page = visit(storage);
  const shown = page.games.controller.play({ type: "roll", dice: [6] });
  assert.deepEqual(places(visit(storage).session), [[15, 7, null]]);
  await shown;
});

test("a link resumes the saved game that it matches", async () => {
  const storage = memory();
  const { id, table } = await visit(storage).play(3);
  for (const link of [{ game: "life" }, { seed: table.setup.seed }]) {
    const page = visit(storage, link);
    assert.deepEqual([page.session.id, page.games.setAside], [id, null]);
  }
});

test("another link starts its own game, and both can be returned to", async () => {
  const storage = memory();
  const own = await visit(storage).play(3);
  const page = visit(storage, { seed: 7 });
  const linked = await page.play(2);
  assert.deepEqual([linked.table.setup.seed, linked.actions.length], [7, 2]);
  assert.deepEqual(visit(storage, { seed: 7 }).session.state, linked.state);
  assert.deepEqual(visit(storage).session.state, own.state);
  await page.games.resume(page.games.setAside);
  assert.deepEqual([page.session.state, page.others()], [own.state, [linked.id]]);
});

test("a link still resumes its game after other links have been played", async () => {
  const storage = memory();
  const virtues = await visit(storage, { game: "virtues" }).play(4);
  const duel = await visit(storage, { game: "duel" }).play(4);
  const page = visit(storage, { game: "virtues" });
  assert.deepEqual(page.session.state, virtues.state);
  await page.play(1);
  assert.deepEqual(page.others(), [duel.id]);
});

test("a new game shelves an unfinished one, and another birth keeps the players", async () => {
  const page = visit(memory());
  await page.games.startNew({ players: [{ name: "Mira" }, {}], top: "bounce" });
  const first = await page.play(2);
  await page.games.playAgain();
  const { setup } = page.session.table;
  assert.notEqual(setup.seed, first.table.setup.seed);
  assert.deepEqual(setup, { ...first.table.setup, seed: setup.seed });
  assert.throws(() => page.games.startNew({ players: 13 }), RangeError);
  assert.deepEqual(page.others(), [first.id]);
});

test("two tabs playing different games lose neither", async () => {
  const storage = memory();
  const tabs = [visit(storage), visit(storage)];
  for (const at of [0, 1, 0, 1, 1]) await tabs[at].play(1);
  const later = visit(storage);
  assert.deepEqual(later.session.state, tabs[1].session.state);
  assert.deepEqual(later.games.unfinished().map(({ state }) => state), [tabs[0].session.state]);
});

test("a tab left behind in a game undoes none of it, and catches up", async () => {
  const storage = memory();
  const ahead = visit(storage);
  await ahead.play(1);
  const behind = visit(storage);
  await ahead.play(4);
  await behind.play(2);
  assert.deepEqual(visit(storage).session.state, ahead.session.state);
  behind.games.catchUp();
  assert.deepEqual(behind.session.state, ahead.session.state);
  await behind.play(1);
  assert.deepEqual(visit(storage).session.state, behind.session.state);
  assert.deepEqual(behind.others(), []);
});

test("one game played differently in two tabs is kept both ways", async () => {
  const storage = memory();
  await visit(storage).play(1);
  const tabs = [visit(storage), visit(storage)];
  for (const at of [0, 1]) await tabs[at].games.controller.play({ type: "roll", dice: [at + 1] });
  const later = visit(storage);
  assert.deepEqual(places(later.session), places(tabs[1].session));
  assert.deepEqual(later.games.unfinished().map(places), [places(tabs[0].session)]);
});

test("one stale game on the shelf hides no other, and is kept", async () => {
  const storage = firstRelease();
  const count = visit(storage).others().length;
  storage.records.shelf = storage.records.shelf.replace(
    /"mechanics": "\w+"/,
    '"mechanics": "stale"',
  );
  const page = visit(storage);
  assert.equal(page.others().length, count - 1);
  await page.games.startNew({});
  assert.match(storage.records.shelf, /stale/);
});
