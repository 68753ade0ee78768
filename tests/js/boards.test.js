import assert from "node:assert/strict";
import { test } from "node:test";
import { stageOf } from "../../assets/js/engine/table.js";
import { catalogue } from "./playing.js";

const { life, virtues, victorian } = catalogue.boards;
const span = ({ from, to }) => Math.abs(to - from);
const ends = (links) => links.map(({ from, to }) => `${from}>${to}`).join(" ");
const named = (links) => links.map(({ name }) => name.en.split(",")[0]).join(" ");
const stageId = ({ from }) => stageOf(life, from).id;

test("the games are these, with life the default", () => {
  assert.deepEqual(catalogue.games.map(({ id, board, falls }) => [id, board, falls]), [
    ["life", "life", "snakes"],
    ["karma", "life", "snakes"],
    ["virtues", "virtues", "arrows"],
    ["vaishnava", "vaishnava", "snakes"],
    ["vaishnava-die", "vaishnava", "snakes"],
    ["vaishnava-six", "vaishnava", "snakes"],
    ["jain", "jain", "snakes"],
    ["jain-short", "jain", "snakes"],
    ["victorian", "victorian", "snakes"],
    ["duel", "victorian", "tails"],
  ]);
  assert.deepEqual(
    [life, virtues, victorian].map(({ squares, columns, goal }) => [squares, columns, goal]),
    [[110, 10, 105], [100, 10, 100], [100, 10, 100]],
  );
});

test("life has its stages, virtues and vices where the rules put them", () => {
  assert.deepEqual(
    life.stages.map(({ last, age }) => [last, age]),
    [[20, 10], [40, 25], [60, 50], [80, 70], [100, 84], [110, null]],
  );
  assert.equal(
    ends(life.ladders),
    "6>15 12>24 23>37 28>45 34>53 44>63 51>67 57>75 65>83 72>89 85>94",
  );
  assert.equal(
    named(life.ladders),
    "Maitri Buddhi Guru-bhakti Satya Shraddha Dana Daya Dharma Vairagya Tapas Viveka",
  );
  assert.equal(
    ends(life.snakes),
    "14>8 19>11 29>17 39>22 47>31 55>43 59>50 62>46 69>52 77>58 88>71 93>64 99>61",
  );
  assert.equal(
    named(life.snakes),
    "Vachalata Asatya Alasya Vidya-mada Kama Lobha Krodha Moha Matsarya Mada Dambha Asakti Ahankara",
  );
});

test("the morality board has its five virtues and twelve vices", () => {
  assert.equal(ends(virtues.ladders), "12>36 51>91 57>75 76>94 78>100");
  assert.equal(named(virtues.ladders), "Faith Reliability Generosity Knowledge Asceticism");
  assert.equal(
    ends(virtues.snakes),
    "41>24 44>33 49>31 52>34 58>42 62>43 69>54 73>35 84>65 92>71 95>77 99>63",
  );
  assert.equal(
    named(virtues.snakes),
    "Disobedience Vanity Vulgarity Theft Lying Drunkenness Debt Murder Rage Greed Pride Lust",
  );
});

test("the Victorian board has as many ladders as snakes, and the documented pairs", () => {
  assert.equal(ends(victorian.ladders), "4>25 13>46 33>49 42>63 50>69 62>81 74>92");
  assert.equal(ends(victorian.snakes), "27>5 40>22 43>18 54>31 66>45 89>53 98>79");
  const titles = [4, 25, 13, 46, 74, 92, 27, 5, 54, 31, 89, 53].map((at) =>
    victorian.faces[at].title.en
  );
  assert.equal(
    titles.join(" "),
    "Penitence Grace Thrift Fulfilment Industry Success Indolence Poverty Indulgence Illness Disobedience Disgrace",
  );
});

test("a newborn neither climbs nor falls", () => {
  assert.ok([...life.ladders, ...life.snakes].every(({ from, to }) => from > 5 && to > 5));
});

test("childhood's falls are the shortest, and ego's the longest", () => {
  const byLength = life.snakes.toSorted((a, b) => span(a) - span(b));
  assert.deepEqual(
    byLength.slice(0, 2),
    life.snakes.filter((snake) => stageId(snake) === "childhood"),
  );
  assert.equal(byLength.at(-1).name.en, "Ahankara, ego");
  assert.ok(span(byLength.at(-1)) > span(byLength.at(-2)));
});

test("craving, greed and anger belong to the householder's years", () => {
  const passions = life.snakes.filter(({ name }) => /craving|greed|anger/.test(name.en));
  assert.deepEqual(passions.map(stageId), ["grihastha", "grihastha", "grihastha"]);
});

test("ladders are longest in mid-life and short near its end, and none reaches the heavens", () => {
  const inMiddle = ({ from }) => from > 20 && from <= 80;
  const atEnds = life.ladders.filter((ladder) => !inMiddle(ladder));
  assert.ok(Math.min(...life.ladders.filter(inMiddle).map(span)) > Math.max(...atEnds.map(span)));
  assert.equal(span(life.ladders.at(-1)), Math.min(...life.ladders.map(span)));
  assert.ok(life.ladders.every(({ to }) => to <= 100));
});

test("five snakes are marked as ending just before the ladder that heals them", () => {
  const healed = life.snakes.filter(({ remedy }) => remedy);
  assert.deepEqual(healed.map(({ from }) => from), [39, 55, 59, 88, 93]);
  assert.ok(healed.every(({ to }) => life.ladders.some(({ from }) => from === to + 1)));
});

test("with the fall there are 14 snakes to 11 ladders, and Tapas leads to the choice of dice", () => {
  assert.deepEqual([life.snakes.length + ("fall" in life.faces), life.ladders.length], [14, 11]);
  const tapas = life.ladders.find(({ name }) => name.en.startsWith("Tapas"));
  assert.equal(tapas.to, catalogue.games[0].rules.choiceFrom);
});
