// Answers test_moves.py: for each place, what every throw does and which die each computer takes.

import { readFileSync } from "node:fs";
import { computerAction } from "../../assets/js/engine/computer.js";
import { act, begin } from "../../assets/js/engine/game.js";
import { requestedTable } from "../../assets/js/tools/request.js";

const PIPS = [1, 2, 3, 4, 5, 6];
const place = ({ players: [{ square, years, ending }] }) => [square, years, ending];

function answer({ places, ...request }) {
  const table = requestedTable({ ...request, players: 1, seed: 0 });
  const { state: born } = begin(table);
  const moves = places.map(([square, years]) => {
    const state = { ...born, players: [{ ...born.players[0], square, years }] };
    const choosing = square >= (table.rules.choiceFrom ?? Infinity);
    const roll = (dice) => act(table, state, { type: "roll", dice }).state;
    const rests = PIPS.map((pips) => place(roll(choosing ? [pips, pips] : [pips])));
    const pairs = PIPS.flatMap((a) => PIPS.filter((b) => choosing && b !== a).map((b) => [a, b]));
    const choices = pairs.map((dice) => [
      dice,
      ...["plain", "wise"].map((manner) => dice[computerAction(table, roll(dice), manner).index]),
    ]);
    return { rests, choices };
  });
  return { born: place(born), moves };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
