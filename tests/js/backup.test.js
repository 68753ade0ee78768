import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue, chance, fixture, memory, visit, withSnakeMoved } from "./playing.js";

const NOTHING = { games: 0, lives: 0, entries: 0, unread: 0 };

async function withGames(count) {
  const page = visit(memory());
  while (count--) {
    await page.games.startNew({});
    await page.play(2);
  }
  return page;
}

test("an import adds to all that is there, and a second adds nothing", async () => {
  const [phone, tablet] = [await withGames(5), await withGames(5)];
  phone.collection.meet(["nyaya"]);
  phone.stories.meet(["life/3"]);
  phone.preferences.set("lang", "hi");
  phone.preferences.set("theme", "dark");
  phone.preferences.set("muted", true);
  tablet.preferences.set("theme", "light");
  const playing = tablet.session;
  assert.deepEqual(tablet.import(phone.export()), { ...NOTHING, games: 5, entries: 1 });
  assert.deepEqual(tablet.import(phone.export()), NOTHING);
  assert.equal(tablet.session, playing);
  assert.deepEqual(["lang", "theme", "muted"].map((name) => tablet.preferences.get(name)), [
    "en",
    "light",
    true,
  ]);
  assert.ok(tablet.stories.has("life/3"));
  for (const saved of tablet.games.unfinished()) {
    await tablet.games.resume(tablet.archive.open(saved));
  }
  assert.equal(tablet.others().length, 9);
});

test("a game that is set up and not yet thrown keeps the table", async () => {
  const page = visit(memory());
  await page.games.startNew({ players: 3 });
  page.import((await withGames(1)).export());
  assert.deepEqual([page.session.state.players.length, page.others().length], [3, 1]);
});

test("a game carried to and fro goes on from its furthest point", async () => {
  const [phone, tablet] = [await withGames(1), visit(memory())];
  tablet.import(phone.export());
  await tablet.play(3);
  assert.deepEqual(tablet.import(phone.export()), NOTHING);
  assert.equal(phone.import(tablet.export()).games, 1);
  assert.deepEqual([phone.session.actions.length, phone.others()], [5, []]);
});

test("a game finished one way, imported and finished another is two lives", async () => {
  const page = visit(memory());
  await page.games.startNew({ seed: 11 });
  await page.play(5);
  const file = page.export();
  const first = await page.play(Infinity, 0);
  await page.games.playAgain();
  page.import(file);
  const second = await page.play(Infinity, 1);
  assert.notDeepEqual(first.turns, second.turns);
  for (const device of [page, visit(memory())]) {
    device.import(page.export());
    const lives = device.lives().map((
      { saved, ending },
    ) => [device.archive.open(saved).turns, ending]);
    assert.deepEqual(
      lives,
      [second, first].map(({ turns, state }) => [turns, state.players[0].ending]),
    );
  }
});

test("a life that was removed elsewhere leaves the same game waiting here", async () => {
  const phone = await withGames(1);
  const tablet = visit(memory());
  tablet.import(phone.export());
  const { id } = await phone.play();
  phone.archive.mark(id, "0", "removed");
  tablet.import(phone.export());
  assert.deepEqual([tablet.archive.get(id).over, tablet.lives()], [false, []]);
});

test("a file opens after its board or rules have changed", async () => {
  const file = (await withGames(1)).export();
  const bouncing = structuredClone(catalogue);
  bouncing.games[0].rules.tops = ["bounce"];
  for (const edition of [bouncing, withSnakeMoved()]) {
    const page = visit(memory(), {}, edition);
    assert.deepEqual(page.import(file), { ...NOTHING, games: 1 });
    assert.deepEqual([page.session.actions.length, page.session.table.setup.top], [2, "fall"]);
    assert.ok((await page.play()).state.over);
    await page.games.playAgain();
    assert.equal(page.games.outdated, false);
  }
});

test("what cannot be read travels too, and overwrites nothing", async () => {
  const phone = await withGames(2);
  const [spoilt] = phone.others();
  const tablet = visit(memory());
  tablet.import(phone.export());
  phone.store.put(`game/${spoilt}`, '{"version":2,"mov');
  phone.store.put("codex", "not the Codex");
  assert.deepEqual(tablet.import(phone.export()), { ...NOTHING, unread: 2 });
  assert.deepEqual(tablet.others(), [spoilt]);
  assert.match(tablet.export(), /not the Codex/);
  for (const name of tablet.store.names().filter((each) => each.includes("unread"))) {
    tablet.store.put(name, "spoilt again");
  }
  tablet.import(phone.export());
  assert.equal(tablet.export().match(/spoilt again/g).length, 2);
});

test("a bad file is refused for the right reason", () => {
  const file = fixture("backups/v2.json");
  const page = visit(memory());
  const faults = [
    ["", "foreign"],
    ['{"kind":"other","of":"moksha-patam"}', "foreign"],
    [file.slice(0, -9), "damaged"],
    ['{"kind":"moksha-patam","version":2,"records":[]}', "damaged"],
    [JSON.stringify({ ...JSON.parse(file), version: 3 }), "newer"],
  ];
  for (const [text, fault] of faults) assert.throws(() => page.import(text), { fault });
  assert.deepEqual(page.store.names(), []);
});

test("with any one value spoilt, the rest of a file comes in", () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = chance(seed);
    const file = JSON.parse(fixture(`backups/v${1 + (seed % 2)}.json`));
    let part = random.pick(Object.values(file.records));
    for (
      let inner;
      random.below(4) && typeof (inner = random.pick(Object.values(part))) === "object";
    ) {
      if (inner && Object.keys(inner).length) part = inner;
    }
    part[random.pick(Object.keys(part))] = random.pick([
      null,
      -1,
      1e99,
      "",
      "j999",
      [],
      [null],
      {},
    ]);
    const storage = memory();
    visit(storage).import(JSON.stringify(file));
    const { archive } = visit(storage);
    assert.ok(archive.all().filter((saved) => archive.open(saved)).length >= 3, `seed ${seed}`);
  }
});
