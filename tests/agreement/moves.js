// Answers test_moves.py: in each state, where every offer leads and which each computer takes.

import { readFileSync } from "node:fs";
import { computerAction } from "../../assets/js/engine/computer.js";
import { chanceOf } from "../../assets/js/engine/foresight.js";
import { act, begin } from "../../assets/js/engine/game.js";
import { choiceAfter, throwsFor } from "../../assets/js/engine/moves.js";
import { requestedTable } from "../../assets/js/tools/request.js";

function answer({ tokens, ...request }) {
  const table = requestedTable({ ...request, players: 1, seed: 0 });
  const { state: start } = begin(table);
  const [born] = start.players;
  // The solver leaves out counters that cannot affect the odds.
  // It also stops counting throws at the most that there are.
  const capped = ({ throws, ...others }) => ({
    ...others,
    throws: Math.min(throws, table.rules.throws),
  });
  const tokenOf = ({ square, counters }) =>
    Object.keys(tokens[0]).map((name) => ({ square, asked: 0, ...capped(counters) })[name]);

  function outcome({ state, events }) {
    const { players: [player], choice } = state;
    if (choice) return [0, 1].map((index) => outcome(act(table, state, { type: "choose", index })));
    return [tokenOf(player), player.ending, events.some(({ type }) => type === "again")];
  }

  function thrown(player, { dice, chance }) {
    const rolled = act(table, { ...start, players: [player] }, { type: "roll", dice });
    const { state } = rolled;
    const { options } = choiceAfter(table, player, dice);
    const names = options.map(({ id, pips }) => `${id} ${pips}`);
    const offered = options.length > 1;
    const after = (index) => offered ? act(table, state, { type: "choose", index }) : rolled;
    const taken = (manner) => names[computerAction(table, state, manner).index ?? 0];
    const offers = Object.fromEntries(names.map((name, index) => [name, outcome(after(index))]));
    const [plain, wise] = offered ? ["plain", "wise"].map(taken) : [names[0], names[0]];
    return { chance, offers, plain, wise };
  }

  const states = tokens.map(({ square, asked: _, ...counters }) => {
    const player = { ...born, square, counters: { ...born.counters, ...counters } };
    const throws = throwsFor(table, player).map((each) => thrown(player, each));
    return { chance: chanceOf(table, player), throws };
  });
  return { born: tokenOf(born), states };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
