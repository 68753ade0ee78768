// A link's "on": it is taken by making that throw from its start, and not by landing there.

/** @import { Link, Rule, Table } from "../types.js" */

/** @type {Rule} */
export const linkOnThrow = {
  applies: (table) => waiting(table).length > 0,
  lay(table) {
    for (const { from } of waiting(table)) table.leadsTo[from] = from;
  },
  route({ board }, { square }, { pips }) {
    const isTaken = (/** @type {Link} */ { from, on }) => from === square && on === pips;
    const link = board.ladders.find(isTaken) ?? board.snakes.find(isTaken);
    if (!link) return;
    const { from, to } = link;
    return { legs: [{ type: to > from ? "climbed" : "slid", from, to }], landed: to, rest: to };
  },
  teaches: (table, { square }) =>
    waiting(table).map(({ from, to, on }) =>
      from === square && { key: "tip.link-on", values: { pips: Number(on), to }, urgent: true }
    ),
  sentences(table) {
    const throws = new Set(waiting(table).map(({ on }) => Number(on)));
    const everyLadder = table.board.ladders.every(({ on }) => on);
    return [
      everyLadder && { key: "rules.snakes-alone", replaces: `rules.${table.game.falls}` },
      ...[...throws].map((pips) => {
        const squares = waiting(table).flatMap(({ from, on }) => on === pips ? from : []);
        return { key: "rules.link-on", values: { pips, squares: squares.sort((a, b) => a - b) } };
      }),
    ];
  },
};

/** @param {Table} table */
function waiting({ board }) {
  return [...board.ladders, ...board.snakes].filter(({ on }) => on);
}
