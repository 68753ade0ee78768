import assert from "node:assert/strict";
import { test } from "node:test";
import { ledgerOf } from "../../assets/js/app/debts.js";
import { reviewOf } from "../../assets/js/app/review.js";
import { readLifeLink, writeLifeLink } from "../../assets/js/app/stored/life-link.js";
import { chanceOf } from "../../assets/js/engine/foresight.js";
import { isWinning } from "../../assets/js/engine/game.js";
import { SCHOOLS } from "../../assets/js/engine/rules/paths.js";
import { catalogue, chance, memory, start, visit } from "./playing.js";

test("wise play matches the table at every balance", () => {
  const { table, state: { players: [born] } } = start({ game: "karma" });
  const wise = [-3, -2, -1, 0, 1, 2, 3].map((balance) =>
    (100 * chanceOf(table, { ...born, counters: { ...born.counters, balance } })).toFixed(3)
  );
  assert.deepEqual(wise, ["73.883", "77.595", "80.363", "82.176", "84.109", "85.045", "85.217"]);
});

test("on any path, a life's review adds up, its debts are named, and its link replays", () => {
  [undefined, ...SCHOOLS].forEach((path, seed) => {
    const { below } = chance(seed);
    const inherits = { balance: below(7) - 3 };
    const session = start({ game: "karma", seed, players: [{ path, inherits }, {}] });
    while (!session.state.over) {
      const { choice } = session.state;
      session.play(
        choice ? { type: "choose", index: below(choice.options.length) } : { type: "roll" },
      );
    }
    const [{ ending, counters }] = session.state.players;
    const { start: atBirth, turns } = reviewOf({ session, player: 0 });
    const total = turns.reduce((sum, { fate, effort }) => sum + fate + effort, atBirth);
    assert.ok(
      Math.abs(total - Number(isWinning(ending))) < 1e-9 &&
        turns.every(({ effort }) => effort <= 0),
    );
    assert.equal(ledgerOf(session, 0).owed.length, Math.max(0, -counters.balance));
    assert.deepEqual(
      readLifeLink(catalogue, writeLifeLink(session.lifeOf(0))).session.turns,
      session.turns,
    );
  });
});

test("a life that is not freed hands on its balance, and one that is starts afresh", async () => {
  const page = visit(memory(), { game: "karma" });
  const met = new Set();
  for (let life = 0; life < 30; life++) {
    // The plain habit would even the scales.
    await page.play(Infinity, life % 3 ? life % 3 - 1 : undefined);
    const [{ ending, counters: { balance } }] = page.session.state.players;
    await page.games.playAgain();
    assert.equal(page.session.state.players[0].counters.balance, ending === "moksha" ? 0 : balance);
    met.add(ending === "moksha" ? ending : Math.sign(balance));
  }
  assert.ok(met.size > 2);
});
