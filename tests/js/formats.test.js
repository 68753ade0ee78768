import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, memory, places, playOn, visit, withSnakeMoved } from "./playing.js";

const NAMES = ["game", "linked", "shelf", "lives", "sides", "codex", "preferences"];
const firstRelease = () =>
  memory(Object.fromEntries(NAMES.map((name) => [name, fixture(`stored/v1/${name}.json`)])));
const openable = ({ archive }) => archive.all().filter((saved) => archive.open(saved)).length;

test("every record of format 1 opens on today's boards", () => {
  const page = visit(firstRelease());
  const { table, state } = page.session;
  assert.deepEqual(table.setup.players, [
    { name: "आशा", computer: null },
    { name: "D'Souza <3", computer: null },
    { name: "", computer: "wise" },
  ]);
  assert.deepEqual([table.setup.top, state.current, state.choice && state.players[1].thrown], [
    "bounce",
    1,
    [6, 3],
  ]);
  assert.deepEqual(places(page.session), [[67, 69, null], [96, 81, null], [58, 67, null]]);
  assert.deepEqual(places(playOn(page.session)), [[105, 80, "moksha"], [105, 81, "moksha"], [
    105,
    81,
    "moksha",
  ]]);
  assert.deepEqual(
    page.games.unfinished().map((saved) => page.archive.open(saved)).map((
      { table, state },
    ) => [table.game.id, table.board.id, state.players.map(({ square }) => square)]).sort(),
    [
      ["duel", "victorian", [15, 29]],
      ["virtues", "virtues", [33, 77, 8, 13, 22, 32, 0]],
      ["victorian", "victorian", [63, 6]],
      ["duel", "virtues", [27, 34]],
      ["life", "life", [30]],
    ].sort(),
  );
  const [life] = page.lives();
  assert.deepEqual([life.ending, life.years, life.turns, life.at], ["fall", 82, 28, 1798000000000]);
  assert.equal(page.archive.open(life.saved).sidesOf(0).length, 6);
  assert.deepEqual([page.collection.size, page.preferences.get("theme"), page.told], [
    4,
    "dark",
    [],
  ]);
});

test("once upgraded, format 1 outlives a change to its board", () => {
  const storage = firstRelease();
  const before = places(visit(storage).session);
  assert.equal(storage.records.shelf, undefined);
  const page = visit(storage, {}, withSnakeMoved());
  assert.deepEqual([places(page.session), openable(page)], [before, 7]);
});

test("format 1 on a changed board is listed and exported, and opens when its board returns", () => {
  const storage = firstRelease();
  const page = visit(storage, {}, withSnakeMoved());
  assert.equal(page.games.unopened.id, "k3f9a1x2");
  assert.deepEqual([page.others().length, page.lives().length, openable(page)], [6, 1, 4]);
  const elsewhere = visit(memory());
  assert.deepEqual(elsewhere.import(page.export()), { games: 6, lives: 1, entries: 4, unread: 0 });
  assert.equal(openable(elsewhere), 7);
  const later = visit(storage);
  assert.equal(later.session.id, "k3f9a1x2");
});

test("a game of format 1 that was written beside an unreadable one is found", () => {
  const storage = memory({ game: '{"version":1,"id', "game~1": fixture("stored/v1/linked.json") });
  assert.equal(visit(storage).session.table.game.id, "duel");
  assert.equal(storage.records.game, '{"version":1,"id');
});

test("one bad life of format 1 hides no other, and is exported", () => {
  const { lives: [life] } = JSON.parse(fixture("stored/v1/lives.json"));
  const [second, bad] = [{ ...life, game: { ...life.game, id: "b" } }, { ...life, years: "many" }];
  const page = visit(memory({ lives: JSON.stringify({ version: 1, lives: [life, bad, second] }) }));
  assert.deepEqual([page.lives().length, page.told], [2, ["damaged"]]);
  assert.match(page.export(), /"years":"many"/);
});

test("with no room for format 2, format 1 stays, and still plays", () => {
  const storage = Object.assign(firstRelease(), { full: true });
  const page = visit(storage);
  assert.deepEqual([page.session.id, openable(page), page.told], ["k3f9a1x2", 7, ["full"]]);
  assert.deepEqual(storage.records, firstRelease().records);
});

test("each version of the exported file opens whole", () => {
  for (const version of [1, 2]) {
    const page = visit(memory());
    const added = page.import(fixture(`backups/v${version}.json`));
    assert.deepEqual(added, { games: 3, lives: 1, entries: 3, unread: 0 });
    assert.equal(page.session.table.setup.players[1].name, "आशा");
    assert.deepEqual(page.session.sides, [{ player: 0, card: "3", school: "jain" }]);
    assert.deepEqual([page.preferences.get("depth"), page.preferences.get("lang")], [
      "scholar",
      "en",
    ]);
    assert.equal(openable(page), 4);
  }
});

test("the records of format 2 open as they are stored", () => {
  const { records } = JSON.parse(fixture("backups/v2.json"));
  const texts = Object.entries(records).map(([name, record]) => [name, JSON.stringify(record)]);
  const page = visit(memory(Object.fromEntries(texts)), {}, withSnakeMoved());
  assert.deepEqual([page.session.id, page.lives().length, openable(page)], ["6e3k445c", 1, 4]);
});
