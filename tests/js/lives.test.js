import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checksum, readLifeLink, writeLifeLink } from "../../assets/js/app/life-link.js";
import { Lives, replayLife } from "../../assets/js/app/lives.js";
import { Sides } from "../../assets/js/app/sides.js";
import { Store } from "../../assets/js/app/store.js";
import { anyGame, catalogue, chance, memory, playOn, start } from "./playing.js";

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/stored/v1/${name}`, import.meta.url), "utf8").trim();
const LINK = fixture("life-link.txt");
const storeOn = (storage) => new Store(() => storage, "");
const sealed = (body) => `${body}.${checksum(body)}`;

function assertIsTheFirstReleasesLife({ session, player, sides }) {
  const { ending, years, turns } = session.state.players[player];
  assert.deepEqual([ending, years, turns], ["fall", 82, 28]);
  assert.equal(session.table.setup.players[player].name, "मीरा");
  assert.deepEqual([sides.length, sides[0]], [6, { card: "2", school: "jain" }]);
}

test("version 1 of the link, the list of lives and the sides opens on today's boards", () => {
  assertIsTheFirstReleasesLife(readLifeLink(catalogue, LINK));
  const store = storeOn(memory({ lives: fixture("lives.json"), sides: fixture("sides.json") }));
  const life = replayLife(catalogue, new Lives(store).all()[0]);
  assertIsTheFirstReleasesLife(life);
  assert.equal(new Sides(store).of(life.session, 0).length, 6);
});

test("a link replays any game move for move, and needs no escaping", () => {
  for (let seed = 0; seed < 60; seed++) {
    const session = anyGame(chance(seed));
    if (seed % 5 === 0) session.play({ type: "jump", square: 90 });
    const player = seed % playOn(session).state.players.length;
    const sides = [{ card: "fall", school: "न्याय" }];
    const link = writeLifeLink({ session, player, sides });
    const read = readLifeLink(catalogue, link);
    assert.equal(encodeURIComponent(link), link);
    assert.deepEqual([read.session.turns, read.player, read.sides], [session.turns, player, sides]);
  }
});

test("a link carries no name but its own player's", () => {
  const session = playOn(start({ players: [{ name: "Asha" }, { name: "Ravi 🐍" }] }));
  const read = readLifeLink(catalogue, writeLifeLink({ session, player: 1, sides: [] }));
  assert.deepEqual(read.session.table.setup.players.map(({ name }) => name), ["", "Ravi 🐍"]);
});

test("a link cut short or changed anywhere is damaged, but a stop after it does no harm", () => {
  for (let at = 0; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === "2" ? "3" : "2") + LINK.slice(at + 1);
    assert.equal(readLifeLink(catalogue, LINK.slice(0, at)), "damaged");
    assert.equal(readLifeLink(catalogue, changed), "damaged");
  }
  assert.equal(readLifeLink(catalogue, sealed("1.e30.44")), "damaged");
  assertIsTheFirstReleasesLife(readLifeLink(catalogue, `${LINK}).`));
});

test("a link from a newer release, or for another board, is told from a damaged one", () => {
  assert.equal(readLifeLink(catalogue, sealed("2.anything")), "newer");
  const edited = structuredClone(catalogue);
  edited.boards.life.snakes[0].to = 7;
  assert.equal(readLifeLink(edited, LINK), "foreign");
});

test("a life is kept once it has ended, and once only, however its sides change", () => {
  const storage = memory();
  const [lives, otherTab] = [new Lives(storeOn(storage)), new Lives(storeOn(storage))];
  const session = playOn(start(), 3);
  lives.keep({ session, player: 0, sides: [] }, 1);
  assert.deepEqual(lives.all(), []);
  lives.keep({ session: playOn(session), player: 0, sides: [] }, 2);
  const later = Object.assign(playOn(start({ seed: 2 })), { id: "later" });
  otherTab.keep({ session: later, player: 0, sides: [] }, 3);
  lives.keep({ session, player: 0, sides: [{ card: "2", school: "jain" }] }, 4);
  assert.deepEqual(lives.all().map(({ at, sides }) => [at, sides.length]), [[3, 0], [2, 1]]);
});

test("a player left behind is kept only if they took a side", () => {
  const lives = new Lives(storeOn(memory()));
  const session = playOn(start({ players: 2, game: "virtues" }));
  const player = 1 - session.state.winner;
  lives.keep({ session, player, sides: [] }, 1);
  assert.deepEqual(lives.all(), []);
  lives.keep({ session, player, sides: [{ card: "2", school: "jain" }] }, 1);
  assert.deepEqual(lives.all().map(({ ending }) => ending), ["behind"]);
});
