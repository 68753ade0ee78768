import assert from "node:assert/strict";
import { test } from "node:test";
import { Collection } from "../../assets/js/app/collection.js";
import { Preferences } from "../../assets/js/app/preferences.js";
import { Store } from "../../assets/js/app/stored/store.js";
import { memory } from "./playing.js";

const MET = new Collection(new Store(memory, ""), "codex").format;

function watched(open, prefix = "ours:") {
  const store = new Store(open, prefix);
  const told = [];
  store.trouble.on((kind) => told.push(kind));
  return { store, told };
}

test("a record is written with its version, under this copy's keys alone", () => {
  const storage = memory({ codex: "another site's" });
  const { store, told } = watched(() => storage);
  store.save(MET, ["nyaya"]);
  assert.deepEqual(storage.records, {
    codex: "another site's",
    "ours:codex": '{"version":1,"met":["nyaya"]}',
  });
  assert.deepEqual(watched(() => storage).store.load(MET), ["nyaya"]);
  assert.equal(watched(() => storage, "theirs:").store.load(MET), null);
  assert.deepEqual(told, []);
});

test("blocked storage is told of once, and the visit still remembers", () => {
  const refuse = () => {
    throw new DOMException("Denied.", "SecurityError");
  };
  for (const open of [refuse, () => null, () => ({ getItem: refuse, setItem: refuse })]) {
    const { store, told } = watched(open);
    assert.equal(store.load(MET), null);
    store.save(MET, ["yoga"]);
    assert.deepEqual([store.load(MET), told], [["yoga"], ["blocked"]]);
  }
});

test("full storage keeps what it had, and saving goes on once there is room", () => {
  const storage = memory();
  const { store, told } = watched(() => storage);
  const stored = () => watched(() => storage).store.load(MET);
  store.save(MET, ["a"]);
  storage.full = true;
  store.save(MET, ["a", "b"]);
  assert.deepEqual([store.load(MET), stored(), told], [["a", "b"], ["a"], ["full"]]);
  storage.full = false;
  store.save(MET, ["a", "b", "c"]);
  assert.deepEqual(stored(), ["a", "b", "c"]);
});

for (
  const [kind, text] of Object.entries({
    "cut short": '{"version":1,"met":["ny',
    empty: "",
    foreign: "[1,2,3]",
    null: "null",
    misshapen: '{"version":1,"met":[7]}',
    newer: '{"version":2,"met":["nyaya"]}',
  })
) {
  test(`a record that is ${kind} is told of once and never overwritten`, () => {
    const storage = memory({ "ours:codex": text });
    const { store, told } = watched(() => storage);
    assert.equal(store.load(MET), null);
    store.save(MET, ["yoga"]);
    assert.deepEqual([storage.records["ours:codex"], told], [text, ["damaged"]]);
    const later = watched(() => storage);
    assert.deepEqual([later.store.load(MET), later.told], [["yoga"], []]);
  });
}

test("two tabs keep each other's Codex entries and preferences", () => {
  const storage = memory();
  const tab = () => {
    const { store } = watched(() => storage);
    return {
      codex: new Collection(store, "codex"),
      preferences: new Preferences(store, {}, {}, ["en", "hi"]),
    };
  };
  const [first, second] = [tab(), tab()];
  first.codex.meet(["nyaya"]);
  second.codex.meet(["yoga"]);
  first.preferences.set("lang", "hi");
  second.preferences.set("muted", true);
  const { codex, preferences } = tab();
  assert.ok(codex.has("nyaya") && codex.has("yoga"));
  assert.deepEqual([preferences.get("lang"), preferences.get("muted")], ["hi", true]);
});

test("a later release's preferences are kept, and a value unknown here gives the default", () => {
  const storage = memory({ "ours:preferences": '{"version":1,"theme":"sepia","tempo":3}' });
  const preferences = new Preferences(watched(() => storage).store, {}, { lang: "hi" }, [
    "en",
    "hi",
  ]);
  assert.equal(preferences.get("theme"), "auto");
  preferences.set("muted", true);
  assert.deepEqual(
    JSON.parse(storage.records["ours:preferences"]),
    { version: 1, theme: "sepia", tempo: 3, muted: true },
  );
});
