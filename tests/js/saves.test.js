import assert from "node:assert/strict";
import { test } from "node:test";
import {
  anyGame,
  catalogue,
  chance,
  memory,
  places,
  playOn,
  visit,
  withSnakeMoved,
} from "./playing.js";

const schools = (session) => session.sides.map(({ school }) => school);

test("any game, saved at any point, reads back whole and goes on with the same dice", () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = chance(seed);
    const session = playOn(anyGame(random), random.below(120));
    if (!session.state.over && seed % 5 === 0) session.play({ type: "jump", square: 60 });
    const storage = memory();
    visit(storage).archive.save(session);
    const { archive } = visit(
      storage,
      {},
      seed % 2 ? catalogue : { ...catalogue, boards: { life: catalogue.boards.life } },
    );
    const read = archive.open(archive.get("test"));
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
  ];
  let refused = 0;
  for (let seed = 0; seed < 400; seed++) {
    const random = chance(seed);
    const storage = memory();
    const { archive } = visit(storage);
    archive.save(playOn(anyGame(random), 30));
    const saved = JSON.parse(storage.records["game/test"]);
    const part = random.pick([saved, saved.setup, saved.setup.players[0]]);
    part[random.pick(Object.keys(part))] = random.pick(junk);
    storage.records["game/test"] = JSON.stringify(saved);
    const session = archive.get("test") && archive.open(archive.get("test"));
    if (!session) refused++;
    else assert.ok(playOn(session).state.over);
  }
  assert.ok(refused > 150 && refused < 400, `${refused} refused`);
});

test("an action is saved before it is shown, and the next visit resumes", async () => {
  const storage = memory();
  const shown = visit(storage).roll(6);
  assert.deepEqual(places(visit(storage).session), [[15, 7, null]]);
  await shown;
});

test("a game goes on with the board that it began on, and the next takes the new one", async () => {
  const storage = memory();
  const first = visit(storage);
  for (const pips of [5, 5]) await first.roll(pips);
  const page = visit(storage, {}, withSnakeMoved());
  await page.roll(4);
  assert.deepEqual([places(page.session)[0][0], page.games.outdated], [8, true]);
  const lived = (await page.play()).turns;
  assert.deepEqual(page.archive.open(page.lives()[0].saved).turns, lived);
  await page.games.playAgain();
  for (const pips of [5, 5, 4]) await page.roll(pips);
  assert.deepEqual([places(page.session)[0][0], page.games.outdated], [7, false]);
});

test("new words and pictures are no change of board", async () => {
  const storage = memory();
  await visit(storage).play(5);
  const edited = structuredClone(catalogue);
  Object.assign(edited.boards.life, { title: { en: "Renamed" }, faces: {} });
  edited.boards.life.snakes[0].name = { en: "Gossip" };
  const page = visit(storage, {}, edited);
  assert.deepEqual([page.session.actions.length, page.games.outdated], [5, false]);
});

test("a link resumes the game that it matches, and sets aside one that it does not", async () => {
  const storage = memory();
  const own = await visit(storage).play(3);
  assert.equal(visit(storage, { seed: own.table.setup.seed }).session.id, own.id);
  const page = visit(storage, { seed: 7 });
  const linked = await page.play(2);
  assert.deepEqual([page.games.setAside.id, page.others()], [own.id, [own.id]]);
  await visit(storage, { game: "virtues" }).play(2);
  assert.equal(visit(storage, { seed: 7 }).session.id, linked.id);
  assert.equal(visit(storage).session.id, own.id);
});

test("every unfinished game waits with its sides, however many there are", async () => {
  const page = visit(memory());
  for (let game = 0; game < 250; game++) {
    page.games.takeSide([0], "3", "jain");
    await page.play(game % 2);
    await page.games.startNew({});
  }
  await page.games.startNew({});
  await page.games.resume(page.archive.open(page.games.unfinished().at(-1)));
  assert.deepEqual([page.others().length, page.archive.ids().length], [249, 250]);
  assert.deepEqual(schools(page.session), ["jain"]);
});

test("a tab left behind in a game undoes none of it, and catches up", async () => {
  const storage = memory();
  const ahead = visit(storage);
  await ahead.play(2);
  const behind = visit(storage);
  await ahead.play(3);
  await behind.play(1);
  behind.games.takeSide([0], "3", "jain");
  assert.deepEqual([visit(storage).session.actions.length, behind.others()], [5, []]);
  for (const tab of [behind, ahead]) tab.games.catchUp();
  assert.deepEqual([behind.session.actions.length, schools(ahead.session)], [5, ["jain"]]);
});

test("one game played differently in two tabs is two games, with their own sides and lives", async () => {
  const storage = memory();
  const first = visit(storage);
  await first.play(2);
  first.games.takeSide([0], "3", "jain");
  const second = visit(storage);
  await first.roll(1);
  first.games.takeSide([0], "9", "nyaya");
  await second.roll(2);
  second.games.takeSide([0], "9", "yoga");
  for (const tab of [first, second]) await tab.play();
  const { archive, lives } = visit(storage);
  assert.deepEqual(
    lives().map(({ saved }) => archive.open(saved)).map((life) => [schools(life), life.turns]),
    [[["jain", "yoga"], second.session.turns], [["jain", "nyaya"], first.session.turns]],
  );
});

test("with storage full, a new game leaves the saved one where it was", async () => {
  for (const full of [true, /^game\//, /^mechanics\//]) {
    const storage = memory();
    const page = visit(storage);
    const saved = await page.play(3);
    storage.full = full;
    await page.games.startNew({ game: "virtues" });
    await page.play(2);
    assert.deepEqual([visit(storage).session.id, page.told], [saved.id, ["full"]]);
    assert.match(page.export(), /"game":"virtues"/);
    storage.full = false;
    await page.play(1);
    assert.deepEqual([visit(storage).session.actions.length, page.store.durable], [3, true]);
  }
});

test("a tab that could not save does not write over what another has saved since", async () => {
  const storage = memory();
  const first = visit(storage);
  await first.roll(1);
  const second = visit(storage);
  storage.full = true;
  await first.roll(2);
  storage.full = false;
  await second.roll(4);
  await first.roll(5);
  assert.deepEqual(visit(storage).archive.all().map(({ moves }) => moves), ["1 2 5", "1 4"]);
});

test("another project at the same address resumes nothing, and loses nothing", async () => {
  const storage = memory();
  const own = await visit(storage).play(3);
  const other = visit(storage, { seed: own.table.setup.seed }, { ...catalogue, project: "other" });
  assert.deepEqual([other.session.actions.length, other.others()], [0, []]);
  await other.play(5);
  assert.deepEqual([visit(storage).session.id, visit(storage).others()], [own.id, []]);
});

test("a removed life stays removed when a side is taken, and can be put back", async () => {
  const storage = memory();
  const page = visit(storage);
  const { id } = await page.play();
  const [{ at }] = page.lives();
  page.archive.mark(id, "0", "removed");
  page.games.takeSide([0], "3", "jain");
  assert.deepEqual(page.lives(), []);
  visit(storage).archive.mark(id, "0", null);
  assert.deepEqual(page.lives().map((life) => life.at), [at]);
  page.archive.mark(id, "0", "erased");
  assert.deepEqual(page.archive.ids(), []);
  page.games.takeSide([0], "3", "yoga");
  assert.deepEqual(page.lives(), []);
});

test("a player left behind in a race is listed only if they took a side", async () => {
  const page = visit(memory(), { game: "virtues" });
  const { state } = await page.play();
  assert.deepEqual(page.lives().map(({ ending }) => ending), ["won"]);
  page.games.takeSide([1 - state.winner], "2", "jain");
  assert.deepEqual(page.lives().map(({ ending }) => ending).sort(), ["behind", "won"]);
});
