import assert from "node:assert/strict";
import { test } from "node:test";
import { leaningOf } from "../../assets/js/app/leaning.js";

const board = { id: "test", squares: 100, faces: {} };

/** "ab" is a card on which schools a and b spoke, and a was chosen. */
function reckon(offers, extra = []) {
  const cards = offers.split(" ").map((offer, at) => [String(at + 1), [...offer]]);
  const voiced = cards.map((
    [id, schools],
  ) => [id, { voices: schools.map((school) => ({ school })) }]);
  const sides = cards.map(([card, [school]]) => ({ card, school }));
  return leaningOf({ cards: { test: Object.fromEntries(voiced) } }, board, [...sides, ...extra]);
}

const names = (standings) => standings.map(({ school }) => school).join("");

test("with fewer than four choices there is no verdict", () => {
  const { tooFew, leaned, resisted, choices } = reckon("ab ab ab");
  assert.deepEqual([tooFew, leaned, resisted, choices.length], [true, [], [], 3]);
  assert.equal(names(reckon("ab ab ab ab").leaned), "a");
});

test("a school chosen whenever it was offered beats one merely offered more often", () => {
  const { leaned } = reckon("ac ad ae af ga ha ia bj bk bl");
  assert.deepEqual(leaned, [{ school: "b", offered: 3, chosen: 3, surplus: 1.5 }]);
});

test("one choice is no leaning, even among eleven schools", () => {
  assert.equal(names(reckon("zabcdefghij ab ac ad").leaned), "a");
});

test("the school resisted most is the one refused most surely, not most often", () => {
  assert.equal(names(reckon("ab cb db eb bf bg bh az cz dz").resisted), "z");
  assert.equal(names(reckon("ab ac ad ae").resisted), "");
});

test("two schools may tie, but three are no leaning, and nor is an even split", () => {
  assert.equal(names(reckon("ax ay bx by").leaned), "ab");
  assert.equal(names(reckon("ax ay bx by cx cy").leaned), "");
  const even = reckon("ab ba ab ba");
  assert.deepEqual([even.leaned, even.resisted], [[], []]);
});

test("a card counts once, and a side that no card offers is left out", () => {
  const extra = [["1", "b"], ["2", "gone"], ["99", "a"], ["constructor", "a"]];
  const { choices } = reckon("ab ab", extra.map(([card, school]) => ({ card, school })));
  assert.deepEqual(choices, [{ card: "1", school: "b", rivals: ["a"] }]);
});
