// "throws": a life has only so many, unless it has reached "heaven-from".

/** @import { Player, Rule, Table } from "../types.js" */

const FEW = 3;

/** @type {Rule} */
export const throws = {
  applies: ({ rules }) => Boolean(rules.throws),
  counters: () => ({ throws: 0 }),
  tracks: ({ rules }) => [{ name: "throws", least: 0, most: Number(rules.throws), drawn: true }],
  clock: (table) => (
    {
      name: "throws",
      most: Number(table.rules.throws),
      spares: (player) => inHeaven(table, player),
    }
  ),
  moved(_table, _step, { mover }) {
    mover.counters.throws += 1;
  },
  ending: (table, { mover }) =>
    mover.counters.throws >= Number(table.rules.throws) && !inHeaven(table, mover)
      ? "years"
      : undefined,
  endings: () => ["years"],
  teaches(table, player) {
    const left = Number(table.rules.throws) - player.counters.throws;
    const values = { count: left, heaven: heavenOf(table) };
    const below = !inHeaven(table, player);
    return [
      below && left <= FEW &&
      { key: table.rules.heavenFrom ? "karma.few-left" : "karma.few", values, urgent: true },
      below && { key: "karma.beads", values },
    ];
  },
  sentences: ({ rules: { throws: count, heavenFrom: heaven } }) => [
    {
      key: heaven ? "rules.throws-heaven" : "rules.throws",
      values: { count: Number(count), heaven: heaven ?? 0 },
    },
  ],
};

/** @param {Table} table */
export function heavenOf({ rules, board }) {
  return rules.heavenFrom ?? board.squares + 1;
}

/**
 * @param {Table} table
 * @param {Player} player
 */
export function inHeaven(table, { square }) {
  return square >= heavenOf(table);
}
