// What is said of a life once it is over: how rare its ending is, and where it leaned.

/** @import { Book } from "../app/book.js" */
/** @import { Leaning, Standing } from "../app/leaning.js" */
/** @import { Life } from "../app/session.js" */
/** @import { Words } from "./words.js" */
import { offersChoices } from "../engine/table.js";
import { FEWEST_CHOICES } from "../app/leaning.js";
import { rarityOf } from "../app/rarity.js";
import { timesOf } from "./phrases.js";

/** With fewer games than this to go by, only a bound is given. */
const FEWEST_CASES = 10;

/**
 * @param {Words} words
 * @param {Life} life
 * @returns {Promise<{text: string, method: string} | null>}
 */
export async function tellRarity(words, { session: { table, state }, player }) {
  const { ending, turns } = state.players[player];
  const rarity = ending && await rarityOf(table, player, ending, turns);
  if (!rarity) return null;
  const { games, alike, quick, asExtreme } = rarity;
  const speed = { turns, share: shareOf(words, asExtreme, games) };
  const told = [
    ending !== "won" && ending !== "stage" &&
    words.t(`lives.chance-${ending}`, { share: shareOf(words, alike, games) }),
    words.t(quick ? "lives.quick" : "lives.slow", speed),
  ];
  const chooses = offersChoices(table);
  const method = [
    words.t("lives.method", { games }),
    chooses && words.t(table.rules.balance ? "rules.habit" : "lives.method-plain"),
  ];
  return { text: told.filter(Boolean).join(" "), method: method.filter(Boolean).join(" ") };
}

/**
 * No finer than the count can bear.
 * @param {Words} words
 * @param {number} cases
 * @param {number} games
 */
export function shareOf(words, cases, games) {
  if (cases < FEWEST_CASES) return words.t("lives.share-rarest", { count: games / FEWEST_CASES });
  const odds = games / cases;
  if (odds <= 10) return words.t("lives.share-common", { count: Math.round(100 / odds) });
  return words.t("lives.share-rare", { count: Number(odds.toPrecision(odds < 20 ? 2 : 1)) });
}

/**
 * @param {Words} words
 * @param {Book} book
 * @param {Leaning} leaning
 * @returns {string[]} the verdict, and then which school was resisted if there is enough to go on
 */
export function tellLeaning(words, book, { choices, tooFew, leaned, resisted }) {
  const count = choices.length;
  if (!count) return [words.t("lives.no-sides")];
  if (tooFew) return [words.t("lives.too-few", { count, fewest: FEWEST_CHOICES })];
  const naming = (/** @type {Standing[]} */ standings) => ({
    count: standings.length,
    schools: words.list(standings.map(({ school }) => words.pick(book.codex[school].name))),
  });
  return [
    leaned.length
      ? words.t("lives.leaned", naming(leaned))
      : words.t("lives.spread", { times: timesOf(words, count) }),
    words.t(resisted.length ? "lives.resisted" : "lives.unresisted", naming(resisted)),
  ];
}
