import assert from "node:assert/strict";
import { test } from "node:test";
import { playOn, roll, start } from "./playing.js";

const squares = ({ state }) => state.players.map((player) => player.square);
const types = (events) => events.map((event) => event.type);
const duel = (places, wish) => start({ game: "duel", ...wish }, places);

for (const game of ["virtues", "victorian"]) {
  test(`${game}: two to 40 start off the board, with two dice added for more than six`, () => {
    assert.deepEqual(squares(start({ game })), [0, 0]);
    for (
      const [wish, dice] of [
        [{ players: 6 }, 1],
        [{ players: 7 }, 2],
        [{ players: 40 }, 2],
        [{ players: 7, addDice: false }, 1],
        [{ players: 2, addDice: true }, 2],
      ]
    ) {
      const [rolled, walked] = start({ game, ...wish }).play({ type: "roll" });
      assert.equal(rolled.dice.length, dice);
      assert.equal(walked.path.length, rolled.dice[0] + (rolled.dice[1] ?? 0));
    }
  });

  test(`${game}: from 99 one die is thrown, though two are added elsewhere`, () => {
    const session = start({ game, players: 7 }, [99]);
    assert.throws(() => roll(session, 1, 1), RangeError);
    roll(session, 1);
    assert.equal(session.state.winner, 0);
  });

  test(`${game}: 100 needs an exact throw, and the first there ends the race`, () => {
    const session = start({ game }, [97, 96]);
    assert.deepEqual(roll(session, 4)[1], { type: "stayed", player: 0, square: 97, needs: 3 });
    roll(session, 4);
    assert.deepEqual(squares(session), [97, 100]);
    assert.deepEqual([session.state.over, session.state.winner], [true, 1]);
    assert.deepEqual(session.state.players.map((player) => player.ending), [null, "won"]);
  });

  test(`${game}: whoever is landed on starts over, and counts from square one`, () => {
    const session = start({ game, players: 3 }, [7, 10, 9]);
    assert.deepEqual(types(roll(session, 3)), ["rolled", "walked", "landed", "evicted"]);
    assert.deepEqual(squares(session), [10, 0, 9]);
    roll(session, 1);
    assert.deepEqual(squares(session), [10, 1, 9]);
  });
}

test("eviction happens where a marker rests, after any ladder or arrow", () => {
  for (const [from, before, afterwards] of [[11, 36, [36, 0]], [40, 24, [24, 0]]]) {
    const session = start({ game: "virtues" }, [from, before]);
    roll(session, 1);
    assert.deepEqual(squares(session), afterwards);
  }
});

test("a marker that slides back to its own square evicts nobody", () => {
  const session = start({ game: "virtues", players: 7 }, [33, 34]);
  roll(session, 5, 6);
  assert.deepEqual(squares(session).slice(0, 2), [33, 34]);
});

test("Asceticism's ladder wins outright", () => {
  const session = start({ game: "virtues" }, [77]);
  roll(session, 1);
  assert.equal(session.state.players[0].ending, "won");
});

test("a duel starts on square 1 with the toss of a fair coin", () => {
  assert.deepEqual(squares(duel()), [1, 1]);
  let second = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const { state, turns } = duel([], { seed });
    assert.deepEqual(turns, [[{ type: "tossed", player: state.current }]]);
    second += state.current;
  }
  assert.ok(Math.abs(second - 500) < 50, `${second} of 1000`);
});

test("in a duel nobody ever goes twice", () => {
  for (let seed = 0; seed < 50; seed++) {
    const movers = playOn(duel([], { seed })).turns.slice(1).map(([{ player }]) => player);
    assert.ok(movers.every((mover, at) => mover !== movers[at - 1]));
  }
});

test("a move onto the rival, before or after a ladder or snake, is taken back and lost", () => {
  for (const [from, rival, pips] of [[7, 10, 3], [2, 4, 2], [2, 25, 2], [26, 5, 1]]) {
    const session = duel([from, rival]);
    const blocked = { type: "blocked", player: 0, by: 1, square: rival, back: from };
    assert.deepEqual(roll(session, pips).at(-1), blocked);
    assert.deepEqual([squares(session), session.state.current], [[from, rival], 1]);
  }
});

test("a duellist may pass the rival, and loses the turn by a throw too big", () => {
  const session = duel([94, 96]);
  roll(session, 3);
  assert.deepEqual(types(roll(session, 5)), ["rolled", "stayed"]);
  assert.deepEqual([squares(session), session.state.current], [[97, 96], 0]);
  roll(session, 3);
  assert.deepEqual([session.state.over, session.state.winner], [true, 0]);
});

test("a duel is on the Victorian board, or on any other of 100 squares", () => {
  assert.equal(duel().table.board.id, "victorian");
  const session = duel([11], { board: "virtues" });
  roll(session, 1);
  assert.deepEqual(squares(session), [36, 1]);
});

test("square 1 may be shared again, where a snake leads to it", () => {
  const session = duel([9, 1]);
  session.table.leadsTo[10] = 1;
  roll(session, 1);
  assert.deepEqual(squares(session), [1, 1]);
});

test("a setup that cannot be had is refused, naming what is wrong", () => {
  for (
    const [wish, complaint] of [
      [{ game: "chess" }, /no game "chess"/],
      [{ game: "duel", players: 1 }, /2 to 2 players/],
      [{ game: "duel", players: 3 }, /2 to 2 players/],
      [{ game: "duel", board: "life" }, /board "life"/],
      [{ game: "virtues", players: 41 }, /40 players/],
      [{ game: "virtues", top: "fall" }, /no rule "fall"/],
      [{ players: 13 }, /12 players/],
      [{ players: [] }, /12 players/],
      [{ stage: "infancy" }, /no stage/],
      [{ seed: 2 ** 32 }, /seed/],
      [{ seed: 1.5 }, /seed/],
    ]
  ) assert.throws(() => start(wish), complaint);
});
