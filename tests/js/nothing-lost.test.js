// Drives two devices through random play and mishaps. For a long run, set MOKSHA_RUNS.

import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import { movesOf } from "../../assets/js/app/stored/saved-game.js";
import { catalogue, chance, memory, visit, withSnakeMoved } from "./playing.js";

const RUNS = Number(process.env.MOKSHA_RUNS ?? 12);
const STEPS = 120;
const EDITIONS = [catalogue, withSnakeMoved(7), withSnakeMoved(3), { ...catalogue, project: "b" }];

/** What a game had come to when it was last known to be stored. */
function snapshot(session) {
  const { setup } = session.table;
  const squares = session.before.map(({ players }) => players[0].square);
  const sides = session.sides.map(({ card }) => card);
  return { seed: setup.seed, moves: movesOf(session), squares, sides, over: session.state.over };
}

function holds(found, owed) {
  return found.seed === owed.seed && `${found.moves} `.startsWith(owed.moves && `${owed.moves} `) &&
    owed.squares.every((square, at) => found.squares[at] === square) &&
    owed.sides.every((card) => found.sides.includes(card));
}

/** Every game that the lists would show and open. */
function reachable(storage, edition) {
  const { archive } = visit(memory({ ...storage.records }), {}, edition);
  return archive.all().filter((saved) =>
    saved.over ? saved.lives.length && !saved.gone[0] : !saved.gone.game
  )
    .flatMap((saved) => archive.open(saved) ?? []).map(snapshot);
}

async function run(seed) {
  const { below, pick } = chance(seed);
  const devices = [0, 1].map(() => {
    const storage = memory();
    return { storage, tabs: [visit(storage), visit(storage)], owed: [], spoilt: [] };
  });
  const files = [];
  // A removal that could not be stored holds for the visit, and may arrive later in its export.
  const removedUnstored = new Set();
  let cards = 0;
  for (let step = 0; step < STEPS; step++) {
    const device = pick(devices);
    const { storage, tabs } = device;
    const at = below(2);
    const tab = tabs[at];
    const note = () => {
      const { session, store } = tab;
      if (store.durable && (session.actions.length || session.sides.length)) {
        const stored = tab.archive.get(session.id);
        // A tab that is behind may still show a side whose record has since been damaged.
        const stale = device.spoilt.length && stored && stored.moves !== movesOf(session);
        if (!stored?.gone[0] && !stale) device.owed.push(snapshot(session));
      }
    };
    const release = (change) => {
      const before = reachable(storage, catalogue);
      change();
      const after = reachable(storage, catalogue);
      const went = before.filter((was) => !after.some((is) => holds(is, was)));
      assert.ok(went.length <= 1, `seed ${seed}: one item took its neighbours with it`);
      device.owed = device.owed.filter((owed) =>
        !went.some((was) => holds(was, owed)) || after.some((is) => holds(is, owed))
      );
    };
    const play = async () => {
      if (tab.session.state.over) return tab.games.playAgain();
      await tab.play(pick([1, 1, 3, 200]), below(2));
      note();
    };
    await pick([
      play,
      play,
      play,
      async function throwDifferently() {
        const { state } = tab.session;
        if (state.over || state.choice || state.players[0].square >= 89) return;
        await tab.roll(1 + below(6));
        note();
      },
      function takeSide() {
        tab.games.takeSide([0], String(++cards), "jain");
        note();
      },
      () => tab.games.startNew({ game: "life" }),
      function resume() {
        const saved = pick([null, ...tab.games.unfinished()]);
        const session = saved && tab.archive.open(saved);
        return session && tab.games.resume(session);
      },
      () => tabs[at] = visit(storage, {}, pick(EDITIONS)),
      () => tab.games.catchUp(),
      () => storage.full = pick([false, false, false, true, /^game/, /^mechanics/, /^tables/]),
      () => files.push({ text: tab.export(), owed: [...device.owed] }),
      function bringIn() {
        const file = pick([null, ...files]);
        if (file) tab.import(file.text);
        if (file && tab.store.durable) device.owed.push(...file.owed);
      },
      function remove() {
        const saved = pick([null, ...tab.archive.all()]);
        if (saved) {
          release(() =>
            tab.archive.mark(saved.id, saved.over ? "0" : "game", pick(["removed", "erased"]))
          );
          if (tab.store.isUnsaved(`game/${saved.id}`)) removedUnstored.add(saved.setup.seed);
        }
      },
      function damage() {
        const name = pick([
          null,
          ...Object.keys(storage.records).filter((key) => !/^mech/.test(key)),
        ]);
        if (!name || below(2) || device.spoilt.includes(storage.records[name])) return;
        device.spoilt.push(`${storage.records[name].slice(0, 30)} ${step}`);
        release(() => storage.records[name] = device.spoilt.at(-1));
      },
    ])();
    const found = reachable(storage, pick(EDITIONS));
    const lost = device.owed.find((owed) =>
      !removedUnstored.has(owed.seed) && !found.some((is) => holds(is, owed))
    );
    assert.equal(lost, undefined, `seed ${seed}, step ${step}`);
    const kept = Object.values(storage.records);
    assert.ok(device.spoilt.every((text) => kept.includes(text)), `seed ${seed}, step ${step}`);
  }
  return devices.reduce((sum, { owed }) => sum + owed.length, 0);
}

test("every game and life ever stored can be reached, unless it was removed", async () => {
  let owed = 0;
  for (let seed = 0; seed < RUNS; seed++) owed += await run(seed);
  assert.ok(owed > 10 * RUNS, `Only ${owed} states were stored.`);
});
