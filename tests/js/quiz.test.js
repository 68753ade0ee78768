// A card's quiz, in the engine and in a saved game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../assets/js/app/session.js";
import { keyOf, mechanicsOf, readMechanics } from "../../assets/js/app/stored/mechanics.js";
import { replay, writeSession } from "../../assets/js/app/stored/saved-game.js";
import { setUp } from "../../assets/js/engine/setup.js";
import { playOut } from "../../assets/js/engine/simulate.js";
import { shuffled } from "../../assets/js/rng.js";

function catalogueWith(quizzes, rules = {}) {
  const links = { ladders: [{ from: 2, to: 9 }], snakes: [{ from: 4, to: 1 }] };
  const board = {
    id: "q",
    squares: 20,
    columns: 5,
    goal: 20,
    stages: [],
    faces: {},
    ...links,
    quizzes,
  };
  const usual = {
    start: 0,
    tops: ["exact"],
    meeting: "share",
    race: true,
    minPlayers: 1,
    maxPlayers: 4,
  };
  return { games: [{ id: "q", board: "q", rules: { ...usual, ...rules } }], boards: { q: board } };
}

const begun = (catalogue) => new Session(setUp(catalogue, { seed: 1, players: 2 }), "a");

test("a right answer earns a ladder and saves from a snake, and elsewhere moves nobody", () => {
  for (const [pips, ifRight, ifWrong] of [[2, 9, 2], [4, 4, 1], [5, 5, 5]]) {
    [ifRight, ifWrong].forEach((rest, index) => {
      const session = begun(catalogueWith([2, 4, 5]));
      const walk = session.play({ type: "roll", dice: [pips] });
      assert.deepEqual(walk.map(({ type }) => type), ["rolled", "walked", "asked"]);
      const { dice, current, players } = session.state;
      assert.deepEqual([current, players[0].square], [0, pips]);
      session.play({ type: "choose", index });
      assert.deepEqual([session.state.current, session.state.players[0].square], [1, rest]);
      assert.equal(session.state.dice, dice);
      assert.equal(session.turns.length, 1);
    });
  }
});

test("nobody is asked on a square from which they are blocked", () => {
  const session = begun(catalogueWith([5], { meeting: "block" }));
  session.play({ type: "roll", dice: [5] });
  session.play({ type: "choose", index: 0 });
  assert.equal(session.play({ type: "roll", dice: [5] }).at(-1).type, "blocked");
});

test("the computer is right in the stated share of its answers", () => {
  for (const [rightAnswers, share] of [[null, 0.7], [0, 0], [25, 0.25], [100, 1]]) {
    const table = setUp(catalogueWith([2, 4, 5, 11, 15], { rightAnswers }), { seed: 0 });
    const answers = [];
    for (let seed = 0; answers.length < 3000; seed++) {
      playOut(
        table,
        seed,
        ({ events }) => answers.push(...events.flatMap(({ right }) => right ?? [])),
      );
    }
    assert.ok(Math.abs(answers.filter(Boolean).length / answers.length - share) < 0.025);
  }
});

test("the right answer is as likely in one place as another", () => {
  const places = [0, 0, 0, 0];
  for (let position = 0; position < 4000; position++) {
    places[shuffled([..."abcd"], Math.imul(position, 0x6d2b79f5) >>> 0).indexOf("a")] += 1;
  }
  assert.ok(places.every((count) => Math.abs(count - 1000) < 100), `${places}`);
});

test("a saved game carries its quizzes, and waits at the same question", () => {
  const catalogue = catalogueWith([4]);
  const session = begun(catalogue);
  session.play({ type: "roll", dice: [4] });
  assert.deepEqual(replay(catalogue, writeSession(session, "p", 0)).state, session.state);
  assert.notEqual(keyOf(session.table), keyOf(begun(catalogueWith([5])).table));
  const stored = mechanicsOf(session.table);
  assert.deepEqual(readMechanics(stored).board.quizzes, [4]);
  assert.throws(() => readMechanics({ ...stored, board: { ...stored.board, quizzes: [21] } }));
});
