import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readBackup, writeBackup } from "../../assets/js/app/backup-format.js";
import { mergeBackup } from "../../assets/js/app/backup-merge.js";
import { Collection } from "../../assets/js/app/collection.js";
import { Games } from "../../assets/js/app/games.js";
import { Lives } from "../../assets/js/app/lives.js";
import { Preferences } from "../../assets/js/app/preferences.js";
import { Saves } from "../../assets/js/app/saves.js";
import { Sides } from "../../assets/js/app/sides.js";
import { Store } from "../../assets/js/app/store.js";
import { catalogue, memory, playOn } from "./playing.js";

const FIRST = readFileSync(new URL("../fixtures/backups/v1.json", import.meta.url), "utf8");
let lastSeed = 1000;

function device(storage = memory(), link = {}) {
  const store = new Store(() => storage, "");
  const saves = new Saves(store, catalogue);
  const games = new Games(catalogue, saves, link, () => ++lastSeed);
  games.controller.instant = true;
  return {
    storage,
    store,
    games,
    collection: new Collection(store),
    preferences: new Preferences(store, {}, {}),
    sides: new Sides(store),
    lives: new Lives(store, catalogue),
    get session() {
      return games.controller.session;
    },
    async roll(...throws) {
      for (const pips of throws) await games.controller.play({ type: "roll", dice: [pips] });
    },
    unfinished: () => saves.unfinished(),
    exported: () => writeBackup(store, saves),
    read: (text) => readBackup(text, catalogue, saves),
    take(text) {
      return mergeBackup(this.read(text), this, saves);
    },
  };
}

const throwsOf = ({ actions }) => actions.map(({ dice }) => dice).join("");

function edited(edit) {
  const file = JSON.parse(FIRST);
  edit(file.records, file);
  return JSON.stringify(file);
}

test("the first release's file opens whole, and exports again as it came", () => {
  const here = device();
  assert.deepEqual(here.take(FIRST), { games: 3, lives: 1, entries: 3 });
  assert.deepEqual(here.session.table.setup.players.map(({ name }) => name), [
    "D'Souza <b>",
    "आशा",
  ]);
  assert.equal(throwsOf(here.session), "322");
  assert.equal(here.preferences.get("depth"), "scholar");
  assert.equal(throwsOf(device(here.storage, { seed: 11 }).session), "4");
  assert.deepEqual(JSON.parse(here.exported()), JSON.parse(FIRST));

  const once = { ...here.storage.records };
  assert.deepEqual(here.take(FIRST), { games: 0, lives: 0, entries: 0 });
  assert.deepEqual(here.storage.records, once);
});

test("every record that the page can store travels", async () => {
  const folder = new URL("../../assets/js/app/", import.meta.url);
  const modules = await Promise.all(readdirSync(folder).map((name) => import(folder + name)));
  const formats = modules.flatMap(Object.values).filter((each) => each?.version && each.write);
  const names = [...formats.map(({ name }) => name), "game", "linked"];
  const here = device();
  here.take(FIRST);
  assert.deepEqual(Object.keys(JSON.parse(here.exported()).records).sort(), names.sort());
});

test("an import keeps the game on the table, a full shelf, the Codex and other settings", async () => {
  const here = device();
  for (let game = 0; game < 9; game++) {
    await here.games.startNew({});
    await here.roll(1);
  }
  here.collection.meet(["yoga"]);
  here.preferences.set("theme", "dark");
  const [playing, held] = [here.session, here.unfinished().map(({ id }) => id)];
  here.take(edited(({ preferences }) => preferences.theme = "mauve"));
  assert.equal(here.session, playing);
  const after = here.unfinished().map(({ id }) => id);
  assert.deepEqual([after.length, held.filter((id) => !after.includes(id))], [12, []]);
  assert.ok(here.collection.has("yoga") && here.collection.has("nyaya"));
  assert.deepEqual(["theme", "lang"].map((name) => here.preferences.get(name)), ["dark", "hi"]);

  await here.games.startNew({});
  assert.equal(here.unfinished().length, 11, "only one drops off the overfull shelf");
});

test("a game carried to and fro goes on from its furthest point", async () => {
  const [phone, tablet] = [device(), device()];
  await phone.roll(1);
  const early = phone.exported();
  tablet.take(early);
  await tablet.roll(2);
  tablet.take(early);
  phone.take(tablet.exported());
  for (const each of [phone, tablet]) {
    assert.equal(throwsOf(each.session), "12");
    assert.deepEqual(each.unfinished().map(throwsOf), ["12"]);
  }
});

test("a game played differently on two devices is kept twice, with its sides and lives", async () => {
  const [phone, tablet] = [device(), device()];
  await phone.roll(1);
  tablet.take(phone.exported());
  await phone.roll(1);
  await tablet.roll(2);
  phone.sides.take(phone.session, 0, "1", "jain");
  tablet.sides.take(tablet.session, 0, "1", "nyaya");
  phone.take(tablet.exported());
  phone.take(tablet.exported());
  assert.deepEqual(
    phone.unfinished().map((game) => [throwsOf(game), phone.sides.of(game, 0)[0].school]),
    [["11", "jain"], ["12", "nyaya"]],
  );

  for (const each of [phone, tablet]) {
    each.lives.keep({ session: playOn(each.session), player: 0, sides: [] }, 1);
  }
  assert.deepEqual([1, 2].map(() => phone.take(tablet.exported()).lives), [1, 0]);
  const begun = phone.lives.all().map(({ game }) => game.moves.slice(0, 3));
  assert.deepEqual(begun, ["1 1", "1 2"]);
});

test("games on a board that this copy lacks are counted, and the rest comes in", () => {
  const here = device();
  const text = edited(({ game, linked }) => {
    game.setup.game = "class-six";
    linked.mechanics = "another";
  });
  assert.equal(here.read(text).strangers, 2);
  assert.deepEqual(here.take(text), { games: 1, lives: 1, entries: 3 });
});

test("a bad file is refused for the right reason", () => {
  const faults = {
    foreign: ["", "null", "<html>", '{"records": {}}', '{"name": "moksha-patam"}'],
    newer: [
      edited((_, file) => file.version = 2),
      edited(({ codex }) => codex.version = 2),
      edited((records) => records.medals = { version: 1 }),
    ],
    damaged: [
      FIRST.slice(0, -20),
      edited((_, file) => file.records = []),
      edited(({ codex }) => codex.met.push(7)),
      edited(({ game }) => game.moves += " 9"),
      edited(({ shelf }) => shelf.games.push({})),
      edited(({ lives }) => lives.lives[0].game.moves = "x"),
      edited(({ sides }) => sides.games[0].sides = null),
    ],
  };
  const here = device();
  for (const [fault, texts] of Object.entries(faults)) {
    for (const text of texts) assert.throws(() => here.take(text), { fault }, text.slice(0, 99));
  }
  assert.deepEqual(here.storage.records, {});
});

test("with any one value spoilt, a file is refused untouched or leaves sound storage", () => {
  const paths = (value, path) =>
    Object.entries(value).flatMap(([key, inner]) => [
      [...path, key],
      ...(inner && typeof inner === "object" ? paths(inner, [...path, key]) : []),
    ]);
  for (const path of paths(JSON.parse(FIRST), [])) {
    for (const junk of [undefined, null, -1, "__proto__", [[]]]) {
      const text = edited((_, file) =>
        path.slice(0, -1).reduce((at, key) => at[key], file)[path.at(-1)] = junk
      );
      const here = device();
      here.store.trouble.on((kind) => assert.fail(`${path}: storage is ${kind}`));
      try {
        here.take(text);
      } catch (error) {
        assert.ok(error.fault, `${path}: ${error}`);
        assert.deepEqual(here.storage.records, {}, String(path));
      }
      here.read(device(here.storage).exported());
      assert.ok(!Object.keys(here.storage.records).some((key) => key.includes("~")), String(path));
    }
  }
});
