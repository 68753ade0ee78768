import assert from "node:assert/strict";
import { test } from "node:test";
import { computerAction } from "../../assets/js/engine/computer.js";
import { ageOf } from "../../assets/js/engine/rules/years.js";
import { catalogue, roll, start } from "./playing.js";

/** Where one player is left by a throw: [square, years, ending]. */
function after(from, dice, { years, top } = {}) {
  const session = start({ top }, [from], years);
  roll(session, ...dice);
  const [player] = session.state.players;
  return [player.square, player.counters.years, player.ending];
}

function chosen(manner, from, dice, top = "fall") {
  const session = start({ top }, [from]);
  roll(session, ...dice);
  return dice[computerAction(session.table, session.state, manner).index];
}

test("a life starts off the board, aged 0, and lives may share a square", () => {
  const session = start({ players: 2 });
  const places = () =>
    session.state.players.map(({ square, counters }) => [square, counters.years]);
  assert.deepEqual(places(), [[0, 0], [0, 0]]);
  roll(session, 4);
  roll(session, 4);
  assert.deepEqual(places(), [[4, 2], [4, 2]]);
});

test("a token walks square by square, and only landing takes a ladder or snake", () => {
  assert.deepEqual(roll(start({}, [3]), 3), [
    { type: "rolled", player: 0, dice: [3], offered: false },
    { type: "walked", player: 0, from: 3, path: [4, 5, 6] },
    { type: "landed", player: 0, square: 6 },
    { type: "climbed", player: 0, from: 6, to: 15 },
    { type: "aged", player: 0, years: 7 },
  ]);
  assert.equal(after(13, [1])[0], 8);
  assert.equal(after(11, [4])[0], 15, "passing over 12 and 14 does nothing");
});

test("from 89 two dice are thrown, and the player moves by the one chosen", () => {
  assert.throws(() => roll(start({}, [88]), 1, 2), RangeError);
  assert.throws(() => roll(start({}, [89]), 1), RangeError);
  for (const [index, square] of [[0, 91], [1, 94]]) {
    const session = start({ players: 2 }, [89]);
    roll(session, 2, 5);
    assert.deepEqual(
      [session.state.choice.options.map(({ pips }) => pips), session.state.current],
      [[2, 5], 0],
    );
    assert.throws(() => session.play({ type: "roll" }), /Choose one/);
    assert.throws(() => session.play({ type: "choose", index: 2 }), RangeError);
    session.play({ type: "choose", index });
    assert.deepEqual([session.state.players[0].square, session.state.current], [square, 1]);
    assert.equal(session.turns.length, 1, "the throw and the choice are one turn");
  }
  assert.equal(after(89, [3, 3])[0], 92, "a double leaves nothing to choose");
});

test("landing on 105 is liberation, and passing it leads on into the heavens", () => {
  assert.deepEqual(after(100, [5, 5]), [105, 84, "moksha"]);
  assert.deepEqual(after(100, [6, 6]), [106, 84, null]);
  assert.deepEqual(after(106, [4, 4], { years: 90 }), [110, 90, null]);
});

test("a move past 110 walks to 110 and falls", () => {
  assert.deepEqual(roll(start({}, [108]), 5, 5)[1].path, [109, 110]);
  assert.deepEqual(after(108, [5, 5], { years: 90 }), [110, 90, "fall"]);
  assert.deepEqual(after(110, [1, 1], { years: 90 }), [110, 90, "fall"]);
});

test("with a way back down, the remainder is walked back and can reach Moksha", () => {
  const bounce = { top: "bounce", years: 90 };
  assert.deepEqual(roll(start(bounce, [108]), 5, 5)[1].path, [109, 110, 109, 108, 107]);
  assert.deepEqual(after(110, [5, 5], bounce), [105, 90, "moksha"]);
  assert.deepEqual(after(109, [6, 6], bounce), [105, 90, "moksha"]);
  assert.deepEqual(after(110, [6, 6], bounce), [104, 90, null]);
});

test("age rises evenly through each stage, rounded down, and not at all past 100", () => {
  const ages = { 1: 0, 20: 10, 30: 17, 40: 25, 50: 37, 60: 50, 80: 70, 100: 84, 101: null };
  for (const [square, age] of Object.entries(ages)) {
    assert.equal(ageOf(catalogue.boards.life, Number(square)), age);
  }
});

test("years are the greatest of one more, the square landed on and the square rested on", () => {
  assert.deepEqual(after(0, [1]), [1, 1, null]);
  assert.deepEqual(after(27, [3], { years: 60 }), [30, 61, null]);
  assert.deepEqual(after(27, [3]), [30, 17, null]);
  assert.deepEqual(after(27, [1]), [45, 31, null]);
  assert.deepEqual(after(94, [5, 5]), [61, 83, null], "a snake gives no years back");
});

test("a life ends when its years pass 100, but none pass in the divine row", () => {
  assert.deepEqual(after(80, [1], { years: 99 }), [81, 100, null]);
  assert.deepEqual(after(80, [1], { years: 100 }), [81, 101, "years"]);
  assert.deepEqual(after(100, [1, 1], { years: 100 }), [101, 100, null]);
  assert.deepEqual(after(100, [5, 5], { years: 100 }), [105, 100, "moksha"]);
});

test("the first to reach Moksha wins, and the others play on until every life has ended", () => {
  const session = start({ players: 3 }, [110, 104, 100]);
  const standing = () => ["current", "winner", "over"].map((key) => session.state[key]);
  roll(session, 1, 1);
  assert.deepEqual(standing(), [1, null, false]);
  roll(session, 1, 1);
  roll(session, 1, 1);
  assert.deepEqual(standing(), [2, 1, false], "ended lives are passed over");
  roll(session, 4, 4);
  assert.deepEqual(standing(), [2, 1, true]);
  assert.throws(() => roll(session, 1, 1), /over/);
});

test("a game may end with no winner", () => {
  const session = start({ players: 2 }, [110, 110]);
  roll(session, 1, 1);
  roll(session, 2, 2);
  assert.deepEqual([session.state.over, session.state.winner], [true, null]);
});

test("the plain choice prefers Moksha, then no snake, then staying below, then the larger", () => {
  for (
    const [from, better, worse, top] of [
      [103, 2, 1],
      [103, 2, 6],
      [95, 1, 4],
      [102, 1, 6],
      [89, 6, 5],
      [106, 6, 1],
      [110, 5, 6, "bounce"],
      [110, 6, 2, "bounce"],
    ]
  ) {
    assert.equal(chosen("plain", from, [better, worse], top), better);
    assert.equal(chosen("plain", from, [worse, better], top), better);
  }
});

test("the wise choice hangs back where that is better, and is plain on a tie", () => {
  assert.equal(chosen("plain", 100, [1, 4]), 4);
  assert.equal(chosen("wise", 100, [1, 4]), 1);
  assert.equal(chosen("wise", 106, [1, 6]), 6, "past Moksha, nothing helps");
});

test("a game of one stage starts at its first square and age, and is won by leaving it", () => {
  const session = start({ stage: "grihastha", players: 2 });
  assert.deepEqual([session.state.players[1].square, session.state.players[1].counters.years], [
    41,
    26,
  ]);
  roll(session, 3);
  assert.deepEqual([session.state.players[0].ending, session.state.over], ["stage", false]);
  roll(session, 3);
  assert.deepEqual([session.state.winner, session.state.over], [0, true], "the other played on");
  assert.equal(start({ stage: "childhood" }).state.players[0].square, 0);
  assert.equal(start({ stage: "divine" }).state.players[0].counters.years, 84);
});

test("a jump takes no ladder and no turn, and never makes a life younger", () => {
  const session = start({ players: 2 });
  session.play({ type: "jump", square: 28 });
  session.play({ type: "jump", square: 6 });
  const [{ square, counters: { years }, turns }] = session.state.players;
  assert.deepEqual([square, years, turns, session.state.current], [6, 16, 0, 0]);
  assert.throws(() => session.play({ type: "jump", square: 111 }), RangeError);
});
