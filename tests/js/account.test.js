import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeOf, stepsOf } from "../../assets/js/app/biography.js";
import { rarityOf } from "../../assets/js/app/rarity.js";
import { Session } from "../../assets/js/app/session.js";
import { setUp } from "../../assets/js/engine/setup.js";
import { tellLife } from "../../assets/js/text/account.js";
import { shareOf, tellRarity } from "../../assets/js/text/verdicts.js";
import { Words } from "../../assets/js/text/words.js";
import { anyGame, catalogue, chance, playOn, roll, start } from "./playing.js";

const [en, hi] = ["en", "hi"].map((lang) => new Words(catalogue.strings, lang));
const told = (session, words = en, player = 0) => tellLife(words, { session, player, sides: [] });
const prose = (...given) => told(...given).chapters.map(({ text }) => text).join(" ");
const tallies = (session) =>
  Object.fromEntries(told(session).tallies.map(({ label, value }) => [label, value]));

/** "j54" is a jump, "25" a throw of two dice, and "a" or "b" the choice between them. */
function lived(moves, session = start()) {
  for (const move of moves.split(" ")) {
    if (move[0] === "j") session.play({ type: "jump", square: Number(move.slice(1)) });
    else if ("ab".includes(move)) session.play({ type: "choose", index: "ab".indexOf(move) });
    else roll(session, ...[...move].map(Number));
  }
  return session;
}

test("every player of any game has an account in whole sentences, in both languages", () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const session = playOn(anyGame(chance(seed)));
    session.state.players.forEach(({ square, turns }, player) => {
      const steps = stepsOf({ session, player });
      outcomes.add(outcomeOf({ session, player }));
      assert.equal(steps.at(-1)?.to ?? session.table.start, square);
      assert.equal(steps.filter(({ kind }) => kind !== "evicted").length, turns);
      for (const { text } of told(session, en, player).chapters) {
        assert.match(text, /^[A-Z].*[.”]$/);
        assert.doesNotMatch(text, /undefined|NaN|[{}]| [ ,.]|\b1 times|square 0|\?”\./);
      }
      for (const { text } of told(session, hi, player).chapters) {
        assert.match(text, /[।”]$/);
        assert.doesNotMatch(text, /[A-Za-z0-9{}]| [ ,।]/);
      }
    });
  }
  assert.deepEqual([...outcomes].sort(), ["behind", "fall", "moksha", "stage", "won", "years"]);
});

test("a remedy is told as taken, missed, or missed again, and a repeated snake is counted", () => {
  const session = lived("j54 1 2 j54 1 3 j54 1 1 j104 11");
  const text = prose(session);
  assert.match(text, /Lobha \(greed\) caught it on square 55 and dragged it down to 43/);
  assert.match(text, /The remedy, Dana \(giving\), lay one step on, but it moved 2/);
  assert.match(text, /met Lobha a second time.*Once more it walked past Dana\./);
  assert.match(text, /Lobha yet again: three times now.*found it: Dana raised it to 63/);
  assert.deepEqual(tallies(session), {
    Years: String(session.state.players[0].counters.years),
    Turns: "7",
    Virtue: "1",
    Vices: "3",
    Remedies: "1/3",
  });
  assert.match(prose(session, hi), /लोभ ने इसे खाना ५५ पर पकड़ा.*दान ने इसे ६३ तक उठा दिया/);
});

test("the age at a ladder is the age at its foot", () => {
  assert.match(prose(lived("j27 1 j104 11")), /At the age of 16, Satya \(truth\) lifted it/);
});

test("a life with no ladder or snake says so, and tells the choice that ended it", () => {
  const text = prose(lived("2 j103 52 b"));
  assert.match(text, /No ladder ever came its way.*no vice got hold of it/);
  assert.match(text, /On square 103 the dice offered 2 or 5, and it chose the 2/);
});

test("a fall tells of the door that was passed, and of a die that would have opened it", () => {
  const text = prose(lived("2 j103 52 a 66"));
  assert.match(text, /On square 103, one of its two dice would have led to the goal/);
  assert.match(text, /walked past the door of Moksha, on square 105\. .* from 108 to beyond/);
  assert.doesNotMatch(prose(lived("2 j103 55 66")), /would have led/);
});

test("a way back down is told, and the bounce onto Moksha is not a passing of it", () => {
  const text = prose(lived("2 j104 66 22 66 11 22 66", start({ top: "bounce" })));
  assert.match(text, /on square 105\. It ran past the top of the board three times/);
});

test("a lesson is one chapter, wherever its last move leads", () => {
  const { chapters } = told(lived("3", start({ stage: "grihastha" })));
  assert.deepEqual(chapters.map(({ heading }) => heading), ["Householder", "How it ended"]);
  assert.match(chapters[0].text, /^We join this life on square 41/);
});

test("a race tells each token's own mishaps, and a blocked ladder is not climbed", () => {
  const race = lived("3 3 j99 2 2 1", start({ game: "virtues", players: 2 }));
  assert.match(prose(race), /knocked off its square once.*too high once.*from 99 to 100/);
  assert.match(prose(race, en, 1), /had come as far as square 5/);
  const duel = start({ game: "duel", players: [{ name: "A" }, { name: "B" }] });
  const first = duel.state.current;
  lived("3 3 j99 1", duel);
  assert.match(prose(duel, en, first), /lifted by Penitence/);
  assert.match(prose(duel, en, 1 - first), /^(?!.*Penitence).*blocked its way once/);
});

test("a typed name is kept as typed, and one unnamed person is not called You", () => {
  const name = "<b>{years}</b> $& O'Neil";
  const session = lived("j104 11", start({ players: [{ name }] }));
  assert.equal(told(session).title, `The life of ${name}`);
  assert.equal(told(lived("j104 11"), hi).title, "एक जीवन का लेखा");
});

test("a teacher's unnamed snakes and ladders are told by their squares", () => {
  const plain = structuredClone(catalogue);
  const { ladders, snakes } = plain.boards.victorian;
  for (const link of [...ladders, ...snakes]) delete link.name;
  const session = new Session(setUp(plain, { game: "victorian", players: 1, seed: 1 }), "x");
  lived("4 2 j99 1", session);
  assert.match(prose(session), /lifted by the ladder on 4\. It was sent back by the snake on 27\./);
});

test("the rarity of each ending is within a point of the solver's exact odds", async () => {
  const { table } = start({ players: 3 });
  for (
    const [ending, exact] of Object.entries({ moksha: 0.46512, fall: 0.50161, years: 0.03327 })
  ) {
    const { alike, games } = await rarityOf(table, 0, ending, 28);
    assert.ok(Math.abs(alike / games - exact) < 0.01, `${ending}: ${alike} of ${games}`);
  }
  assert.equal((await rarityOf(table, 0, "moksha", 15)).quick, true);
  assert.equal((await rarityOf(table, 0, "moksha", 60)).quick, false);
  const { text, method } = await tellRarity(en, { session: lived("j104 11"), player: 0 });
  assert.match(text, /Moksha is about 4[67] in 100.* by turn 1 is less than 1 in 500\./);
  assert.match(method, /5000 games.*chose plainly/);
});

test("a share is given no more finely than its count can bear", () => {
  assert.deepEqual([2500, 400, 166, 9].map((cases) => shareOf(en, cases, 5000)), [
    "about 50 in 100",
    "about 1 in 13",
    "about 1 in 30",
    "less than 1 in 500",
  ]);
});
