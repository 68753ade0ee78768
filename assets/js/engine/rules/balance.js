// "balance": merits and debts, which dilemmas bring, and which shut the goal until they are gone.

/** @import { Offer, Player, Rule, Table } from "../types.js" */
import { afterOffer, isWinning } from "../game.js";
import { aimOf, routeFor } from "../moves.js";
import { heavenOf, inHeaven } from "./throws.js";

/** So many squares short of the goal, there is still time to even the balance. */
export const NEAR = 27;

/** @type {Rule} */
export const balance = {
  applies: ({ rules }) => Boolean(rules.balance),
  counters: () => ({ balance: 0 }),
  tracks: ({ rules }) => [
    { name: "balance", least: -Number(rules.balance), most: Number(rules.balance), drawn: true },
  ],
  chooses: () => true,
  offers(table, player, choice) {
    const options = choice.options.flatMap((count) => offersFor(table, player, count));
    const { balance } = player.counters;
    const dilemma = choice.options.length === 1 && options[0].foot;
    const counted = options.every(({ id }) => id === "count");
    return {
      kind: dilemma ? "dilemma" : counted ? choice.kind : balance > 0 ? "merit" : "debt",
      options,
    };
  },
  route(table, player, { id, steps }) {
    if (steps || id === "count") return;
    // Staying on the goal is a knock at its door.
    const knocks = aimOf(table, player).squares.includes(player.square);
    return { legs: [], landed: knocks ? player.square : null, rest: player.square };
  },
  moved(table, { state: { current: player }, events }, { mover, offer, route, arrived }) {
    const { id, earns = 0, foot } = offer;
    const { square, counters } = mover;
    // A move that is blocked is undone.
    if (route.landed !== null && !arrived) return;
    counters.balance += earns;
    if (id !== "count") {
      events.push({
        type: "weighed",
        player,
        id,
        earns,
        balance: counters.balance,
        ...foot && { foot },
      });
    }
    const { squares, open } = aimOf(table, mover);
    if (arrived && !open && squares.includes(square)) events.push({ type: "shut", player, square });
  },
  aim: (_table, { counters }, aim) => ({ ...aim, open: counters.balance === 0 }),
  bequeaths: (_table, { ending, counters: { balance } }) =>
    balance && (ending === "heaven" || !isWinning(ending)) ? { balance } : undefined,
  /** The goal; no ending; no snake; a balance near nought; not past the goal; the furthest. */
  habit(table, player, offer) {
    const { square, counters: { balance }, ending } = afterOffer(table, player, offer);
    const bitten = square < (routeFor(table, player, offer).landed ?? 0);
    const liked = [isWinning(ending), !ending, !bitten].map(Number);
    return [
      ...liked,
      -Math.abs(balance),
      Number(square <= table.board.goal),
      square,
      balance,
      offer.pips,
    ];
  },
  teaches(table, player) {
    const { square, counters: { balance } } = player;
    const { squares: [goal], ending } = aimOf(table, player);
    const near = balance && ending !== "heaven" && square >= goal - NEAR && square <= goal;
    const late = inHeaven(table, player) ? "-late" : "";
    const values = { goal, count: Math.abs(balance), heaven: heavenOf(table) };
    return [
      near &&
      { key: balance > 0 ? "karma.door-merit" : `karma.door-debt${late}`, values, urgent: true },
    ];
  },
  sentences(table) {
    const { rules, board: { goal } } = table;
    const values = { most: Number(rules.balance), goal, heaven: heavenOf(table) };
    return [
      ...["balance", "dilemma", "merit", rules.heavenFrom ? "repay-below" : "repay", "door"]
        .map((key) => ({ key: `rules.${key}`, values })),
      !rules.race && { key: "rules.rebirth" },
      { key: "rules.habit" },
    ];
  },
};

/**
 * @param {Table} table
 * @param {Player} player
 * @param {Offer} count
 * @returns {Offer[]}
 */
function offersFor(table, player, count) {
  const { leadsTo, rules } = table;
  const { balance } = player.counters;
  const { pips } = count;
  const path = routeFor(table, player, count).legs.flatMap((leg) =>
    leg.type === "walked" ? leg.path : []
  );
  const isFoot = (/** @type {number} */ square) => leadsTo[square] > square;
  const at = path.findIndex(isFoot);
  if (isFoot(path[path.length - 1])) return [count];
  if (at >= 0) {
    const give = {
      id: "give",
      pips,
      steps: pips,
      earns: Number(balance < Number(rules.balance)),
      foot: path[at],
    };
    const take = { id: "take", pips, steps: at + 1, earns: -1, foot: path[at] };
    return balance > -Number(rules.balance) ? [give, take] : [give];
  }
  if (balance > 0 && pips) return [count, ...eitherSide(pips, -1)];
  return balance < 0 && !inHeaven(table, player)
    ? [count, { id: "repay", pips, steps: 0, earns: 1 }]
    : [count];
}

/**
 * @param {number} pips
 * @param {number} earns
 * @returns {Offer[]}
 */
export function eitherSide(pips, earns) {
  return [{ id: "more", pips, steps: pips + 1, earns }, {
    id: "less",
    pips,
    steps: pips - 1,
    earns,
  }];
}
