// "turn-back": a token turns round at one square, and heads back until it reaches another.

/** @import { Leg, Rule } from "../types.js" */
import { walk, walked } from "../moves.js";

/** @type {Rule} */
export const turnBack = {
  applies: ({ rules }) => Boolean(rules.turnBack),
  counters: () => ({ heading: 1 }),
  route(table, { square, counters }, { steps }) {
    const { at, until } = table.rules.turnBack ?? { at: 0, until: 0 };
    let heading = headingOf(at, until, square, counters.heading);
    if (square > at || (heading > 0 && square + steps < at)) return;
    /** @type {Leg[]} */
    const legs = [];
    /** @type {number[]} */
    let path = [];
    let [from, here] = [square, square];
    for (let left = steps - 1; left >= 0; left--) {
      path.push(here += heading);
      if (here === at) heading = -1;
      if (here !== until || heading > 0) continue;
      heading = 1;
      // A snake there is taken in mid-walk, and what is left of the throw is walked from its tail.
      const tail = table.leadsTo[here];
      if (!left || tail >= here) continue;
      legs.push(...walked(from, path), { type: "slid", from: here, to: tail });
      [from, here, path] = [tail, tail, []];
    }
    const last = walk(table, from, path);
    return { ...last, legs: [...legs, ...last.legs], counters: { heading } };
  },
  ahead({ rules }, { square, counters }, count) {
    const { at, until } = rules.turnBack ?? { at: 0, until: 0 };
    if (square > at) return;
    const squares = [];
    for (let heading = headingOf(at, until, square, counters.heading); squares.length < count;) {
      squares.push(square += heading);
      if (square === at) heading = -1;
      else if (square === until && heading < 0) break;
    }
    return squares;
  },
  teaches: ({ rules: { turnBack: turn } }, _player, ahead) => [
    turn && ahead.includes(turn.at) && { key: "rules.turn-back", values: turn },
  ],
  moved({ rules }, _step, { mover }) {
    const { at, until } = rules.turnBack ?? { at: 0, until: 0 };
    if (mover.square <= until || mover.square > at) mover.counters.heading = 1;
  },
  sentences({ rules, leadsTo }) {
    const { at, until } = rules.turnBack ?? { at: 0, until: 0 };
    const values = { at, until, tail: leadsTo[until] };
    return [{ key: values.tail < until ? "rules.turn-back-snake" : "rules.turn-back", values }];
  },
};

/**
 * @param {number} at
 * @param {number} until
 * @param {number} square
 * @param {number} heading as it was last
 */
function headingOf(at, until, square, heading) {
  return square === at ? -1 : square > until && square < at ? heading : 1;
}
