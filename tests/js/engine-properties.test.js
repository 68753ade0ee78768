import assert from "node:assert/strict";
import { test } from "node:test";
import { act, isWinning } from "../../assets/js/engine/game.js";
import { playOut, summarise } from "../../assets/js/engine/simulate.js";
import { anyGame, chance, playOn, start } from "./playing.js";

/** Calls `check` after each action of 150 seeded games, whose dice are chosen at random. */
function everyStep(check) {
  for (let seed = 0; seed < 150; seed++) {
    const random = chance(seed);
    let { table, state } = anyGame(random);
    while (!state.over) {
      const action = state.choice ? { type: "choose", index: random.below(2) } : { type: "roll" };
      const step = act(table, state, action);
      check({ table, before: state, action, after: step.state, events: step.events });
      state = step.state;
    }
  }
}

function freeze(value) {
  if (Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

test("an action changes nothing that it was given, and always has the same result", () => {
  everyStep(({ table, before, action, after, events }) => {
    const again = act(freeze(table), freeze(before), freeze(action));
    assert.equal(JSON.stringify(again), JSON.stringify({ state: after, events }));
  });
});

test("the events alone tell where every token rests", () => {
  everyStep(({ before, after, events }) => {
    const squares = before.players.map((player) => player.square);
    for (const { player, path, to, back } of events) {
      squares[player] = path?.at(-1) ?? to ?? back ?? squares[player];
    }
    assert.equal(String(squares), String(after.players.map((player) => player.square)));
  });
});

test("tokens stay on the board, years never go down, and an ended life is left in peace", () => {
  everyStep(({ table, before, after }) => {
    after.players.forEach((player, at) => {
      assert.ok(player.square >= 0 && player.square <= table.board.squares);
      const { years } = player.counters;
      assert.ok(years >= before.players[at].counters.years && years <= 101);
      if (before.players[at].ending) assert.equal(player, before.players[at]);
    });
  });
});

test("where markers evict or block, only the start is ever shared", () => {
  everyStep(({ table, after }) => {
    const taken = after.players.map(({ square }) => square).filter((at) => at !== table.start);
    if (table.rules.meeting !== "share") assert.equal(new Set(taken).size, taken.length);
  });
});

test("the turn goes to the next who is living, and a winner stays the winner", () => {
  everyStep(({ before, after }) => {
    const { length } = after.players;
    const order = after.players.map((_, at) => (before.current + 1 + at) % length);
    const next = order.find((at) => !after.players[at].ending);
    assert.equal(after.current, after.over || after.choice ? before.current : next);
    const won = isWinning(after.players[before.current].ending) ? before.current : null;
    assert.equal(after.winner, before.winner ?? won);
  });
});

test("a refused action leaves the game as it was", () => {
  const session = playOn(start(), 3);
  const before = JSON.stringify(session);
  for (const dice of [[0], [7], [2.5], ["3"], [], [1, 2], [NaN]]) {
    assert.throws(() => session.play({ type: "roll", dice }), RangeError);
  }
  assert.throws(() => session.play({ type: "choose", index: 0 }), RangeError);
  assert.equal(JSON.stringify(session), before);
});

test("a simulated game's length is the round in which someone first wins", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { table, state } = playOn(start({ seed, players: 3 }));
    const turns = state.players.map((player) => player.turns);
    assert.deepEqual(playOut(table, seed), {
      rounds: turns[state.winner] ?? Math.max(...turns),
      endings: state.players.map((player) => player.ending),
    });
  }
});

test("a summary counts every life, and a percentile is the least length that covers it", () => {
  const outcomes = Array.from({ length: 20 }, (_, at) => (
    { rounds: 20 - at, endings: ["fall", at < 10 ? "moksha" : "fall"] }
  ));
  assert.deepEqual(summarise(start().table, outcomes), {
    endings: { moksha: 0.25, fall: 0.75, years: 0 },
    median: 10,
    p95: 19,
    mean: 10.5,
  });
});

test("the simulator gives up on a board that cannot be finished", () => {
  const { table } = start({ game: "virtues" });
  table.leadsTo.fill(1, 10, 16);
  assert.throws(() => playOut(table, 1), /hardly ever ends/);
});
