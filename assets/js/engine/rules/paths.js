// "paths": a player may live by a school, which changes one rule. The rules are ours, and
// content/strings/paths.json gives the passage behind each.

/** @import { Aim, Offer, Player, Rule, Table } from "../types.js" */
import { run, walk } from "../moves.js";
import { eitherSide, NEAR } from "./balance.js";
import { heavenOf, inHeaven } from "./throws.js";

/**
 * @typedef {object} Path
 * @property {(offer: Offer, player: Player, table: Table) => Offer[] | false} [adds] beside an offer
 * @property {(dice: number[], player: Player, table: Table) => Offer[] | false} [addsOnce]
 * @property {(offer: Offer, player: Player) => Partial<Offer> | false} [changes]
 * @property {(table: Table, player: Player) => Aim} [aim]
 * @property {boolean} [seesRope] and so goes down no snake
 * @property {boolean} [earthbound] and so has no heaven to enter
 */

const isPlain = (/** @type {Offer} */ { id }) => id === "count" || id === "give";
const isSpent = (/** @type {Offer} */ { id }) => id === "more" || id === "less";
/** @type {(table: Table, player: Player, offer: Offer) => number} Up a ladder, or down a snake. */
const carried = ({ leadsTo }, { square }, { steps }) =>
  (leadsTo[square + steps] ?? square + steps) - square - steps;

/** @type {Record<string, Path>} */
const PATHS = {
  nyaya: {
    adds: (offer, player, table) =>
      isPlain(offer) && carried(table, player, offer) < 0 &&
      [{ id: "infer", pips: offer.pips, steps: offer.pips + 1 }],
  },
  vaisheshika: {
    changes: (offer) => isSpent(offer) && { steps: Math.max(0, 2 * offer.steps - offer.pips) },
  },
  samkhya: {
    adds: (offer, player, table) =>
      offer.id === "count" && offer.pips > 0 && player.counters.balance < 0 &&
      carried(table, player, offer) <= 0 &&
      eitherSide(offer.pips, 1),
  },
  yoga: {
    addsOnce: (dice, player, table) =>
      !player.counters.balance && !inHeaven(table, player) &&
      [{ id: "still", pips: Math.max(...dice), steps: 0 }],
  },
  mimamsa: {
    aim: ({ board, rules }, { counters }) => ({
      squares: run(board.goal, board.squares),
      ending: "heaven",
      open: counters.balance >= Math.min(2, Number(rules.balance)),
    }),
  },
  advaita: { seesRope: true },
  vishishtadvaita: {
    changes: (offer, { counters }) => isSpent(offer) && { earns: -counters.balance },
  },
  dvaita: { changes: ({ id }) => id === "take" && { earns: 0 } },
  buddhist: {
    adds: (offer, player, table) =>
      isPlain(offer) && [1, 6].includes(offer.pips) && !inHeaven(table, player) &&
      [{ id: "middle", pips: offer.pips, steps: 3 }],
  },
  jain: {
    adds: ({ id, pips }, { counters }) =>
      id === "count" && pips > 0 && !counters.balance && [{ id: "rise", pips, steps: pips + 1 }],
  },
  charvaka: {
    earthbound: true,
    aim: (table, { counters }) => ({
      squares: [heavenOf(table) - 1],
      ending: "lived",
      open: !counters.balance,
    }),
  },
};

const UNBORN = { square: 0, counters: {}, turns: 0, thrown: [], ending: null };
const pathOf = (/** @type {{path?: string}} */ { path = "" }) => PATHS[path] ?? {};

export const SCHOOLS = Object.keys(PATHS);

/** @type {Rule} */
export const paths = {
  options({ id, rules }, _board, _wish, players) {
    const { path } = players.find(({ path }) => path && !(rules.paths && SCHOOLS.includes(path))) ??
      {};
    if (path) throw new RangeError(`${id} has no path "${path}".`);
    return {};
  },
  applies: ({ setup }) => setup.players.some(({ path }) => path),
  offers(table, player, choice, dice) {
    const { adds, addsOnce, changes } = pathOf(player);
    const added = choice.options.flatMap((offer) => adds?.(offer, player, table) || []);
    added.push(...addsOnce?.(dice, player, table) || []);
    const options = choice.options.map((offer) => ({ ...offer, ...changes?.(offer, player) }));
    const own = added.length > 0 || choice.options.some((offer) => changes?.(offer, player));
    const kind = own && choice.kind !== "dilemma" ? "path" : choice.kind;
    return { kind, options: [...options, ...added] };
  },
  route(table, player, offer) {
    if (!pathOf(player).seesRope || !offer.steps || carried(table, player, offer) >= 0) return;
    const rest = player.square + offer.steps;
    return { ...walk(table, player.square, run(player.square, rest)), rest };
  },
  moved({ leadsTo }, { state, events }, { mover, arrived }) {
    const spared = pathOf(mover).seesRope && arrived && leadsTo[mover.square] < mover.square;
    if (spared) events.push({ type: "rope", player: state.current });
  },
  aim: (table, player, aim) => pathOf(player).aim?.(table, player) ?? aim,
  ending: (table, { mover }) =>
    pathOf(mover).earthbound && inHeaven(table, mover) ? "years" : undefined,
  endings: (table) =>
    table.setup.players.flatMap((seat) =>
      pathOf(seat).aim?.(table, { ...seat, ...UNBORN }).ending ?? []
    ),
  teaches(table, player, _ahead, { choice }) {
    const [goal] = pathOf(player).aim?.(table, player).squares ?? [];
    const urgent = choice?.kind === "path" || player.square >= goal - NEAR;
    return [player.path ? { ...pathSentence(table, player.path), urgent } : null];
  },
  sentences: (table) =>
    SCHOOLS.filter((school) => table.setup.players.some(({ path }) => path === school))
      .map((school) => pathSentence(table, school)),
};

/**
 * @param {Table} table
 * @param {string} school
 */
export function pathSentence(table, school) {
  const values = { goal: table.board.goal, heaven: heavenOf(table), last: heavenOf(table) - 1 };
  return { key: `paths.${school}`, values };
}
