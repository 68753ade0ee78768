import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { checksum, readLifeLink, writeLifeLink } from "../../assets/js/app/stored/life-link.js";
import { anyGame, catalogue, chance, fixture, playOn, start, withSnakeMoved } from "./playing.js";

const LINK = fixture("stored/v1/life-link.txt");
const sealed = (body) => `${body}.${checksum(body)}`;

function assertIsTheFirstReleasesLife({ session, player, sides }) {
  const { ending, counters: { years }, turns } = session.state.players[player];
  assert.deepEqual([ending, years, turns], ["fall", 82, 28]);
  assert.equal(session.table.setup.players[player].name, "मीरा");
  assert.deepEqual([sides.length, sides[0]], [6, { player: 0, card: "2", school: "jain" }]);
}

test("each version of the link opens on today's boards", () => {
  for (const link of [LINK, fixture("stored/v2/life-link.txt")]) {
    assertIsTheFirstReleasesLife(readLifeLink(catalogue, link));
  }
});

test("a link replays any game move for move, and needs no escaping", () => {
  for (let seed = 0; seed < 60; seed++) {
    const session = anyGame(chance(seed));
    if (seed % 5 === 0) session.play({ type: "jump", square: 70 });
    const player = seed % playOn(session).state.players.length;
    const sides = [{ player, card: "fall", school: "न्याय" }];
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

test("a link from a newer release, or of format 1 for another board, is told from a damaged one", () => {
  assert.equal(readLifeLink(catalogue, sealed("3.anything")), "newer");
  assert.equal(readLifeLink(withSnakeMoved(), LINK), "foreign");
});

test("a link opens as it was lived on a changed board, or where its board is gone", () => {
  const session = start({ players: [{ name: "मीरा" }] }, [], 0);
  [6, 6, 2].forEach((pips) => session.play({ type: "roll", dice: [pips] }));
  const link = writeLifeLink(playOn(session).lifeOf(0));
  const elsewhere = { games: catalogue.games.slice(-1), boards: {} };
  for (const edition of [withSnakeMoved(), elsewhere]) {
    assert.deepEqual(readLifeLink(edition, link).session.turns, session.turns);
  }
  const { board } = readLifeLink(withSnakeMoved(), link).session.table;
  assert.deepEqual(board.snakes[0].name, catalogue.boards.life.snakes[0].name);
});

test("a link whose board is absurd, or holds markup, is damaged", () => {
  const [version, head, moves] = fixture("stored/v2/life-link.txt").split(".");
  const spoilers = [
    (parts) => parts[4].squares = 1e9,
    (parts) => parts[4].look = '"><script>',
    (parts) => parts[3].rules.die = { faces: [1e6] },
    (parts) => parts[5].push([3, 4000]),
    (parts) => parts[1] = 9,
  ];
  for (const spoil of spoilers) {
    const parts = JSON.parse(Buffer.from(head, "base64url"));
    spoil(parts);
    const body = [version, Buffer.from(JSON.stringify(parts)).toString("base64url"), moves];
    assert.equal(readLifeLink(catalogue, sealed(body.join("."))), "damaged");
  }
});
