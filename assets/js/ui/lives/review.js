// The leaves of a life of choices: fate and effort, its chain of births, and a day's result.

/** @import { Page } from "../page.js" */
/** @import { Reviewed } from "../../app/review.js" */
/** @import { Life } from "../../app/session.js" */
/** @import { Words } from "../../text/words.js" */
import { outcomeOf } from "../../app/biography.js";
import { chainOf } from "../../app/births.js";
import { ledgerOf, sceneOf } from "../../app/debts.js";
import { reviewOf, ROUNDING } from "../../app/review.js";
import { line, PAINT, path, picture } from "../../drawing/paint.js";
import { afterOffer } from "../../engine/game.js";
import { routeFor } from "../../engine/moves.js";
import { addressToShare } from "../../platform/device.js";
import { balanceName, sequelOf, stillOwed } from "../../text/karma.js";
import { offerLine } from "../../text/news.js";
import { button, drawing, fill, h } from "../shared/dom.js";
import { leaf } from "../shared/leaves.js";
import { afterPaint } from "../shared/motion.js";

const [WIDTH, HEIGHT, RIM] = [320, 130, 6];
/** A choice that costs less than this is marked as nearly the best. */
const NEARLY = 0.03;

/** @type {WeakMap<Life["session"], Map<number, ReturnType<typeof reviewOf>>>} */
const reviews = new WeakMap();

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 */
export function karmaLeaves(page, words, life) {
  const { session, player } = life;
  if (!session.table.rules.balance) return [];
  const reckoned = h(
    "div",
    { class: "review" },
    h("p", { class: "quiet" }, words.t("lives.reckoning")),
  );
  const known = reviews.get(session) ?? new Map();
  reviews.set(session, known);
  const show = () => {
    const review = known.get(player) ?? reviewOf(life);
    known.set(player, review);
    fill(reckoned, reviewParts(page, words, life, review));
  };
  // Solving takes a moment, which the ending need not wait for.
  if (known.has(player)) show();
  else afterPaint().then(show);
  return [
    !words.gentle && leaf("review", words.t("review.title"), reckoned),
    ledgerLeaf(page, words, life),
    chainLeaf(page, words, life),
  ];
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 * @param {ReturnType<typeof reviewOf>} review
 */
function reviewParts(page, words, life, { start, turns }) {
  const { table, before, origin } = life.session;
  const points = (/** @type {number} */ share) => Math.round(100 * Math.abs(share));
  const fate = turns.reduce((sum, turn) => sum + turn.fate, 0);
  const effort = turns.reduce((sum, turn) => sum + turn.effort, 0);
  const choices = turns.filter(({ offers }) => offers);
  const [best] = choices.filter((turn) => turn.effort > -ROUNDING && turn.spared > ROUNDING).sort((
    a,
    b,
  ) => b.spared - a.spared);
  const [costliest] = choices.filter((turn) => turn.effort < -ROUNDING).sort((a, b) =>
    a.effort - b.effort
  );

  /**
   * @param {"best" | "costliest"} kind
   * @param {Reviewed} turn
   */
  function choice(kind, turn) {
    const mover = before[turn.turn].players[life.player];
    const [taken, better] = (turn.offers ?? []).map((offer) =>
      offerLine(words, table, mover, {
        index: 0,
        offer,
        route: routeFor(table, mover, offer),
        after: afterOffer(table, mover, offer),
      })
    );
    const retry = () => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      page.games.retry(life.session, turn.turn);
    };
    const count = Math.max(1, points(kind === "best" ? turn.spared : turn.effort));
    return h(
      "div",
      { "data-review": kind },
      h(
        "h4",
        {},
        words.t(`review.${kind}`, { number: turns.indexOf(turn) + 1, square: mover.square }),
      ),
      h("p", {}, words.t(`review.${kind}-told`, { taken, better, count })),
      button(
        { class: "button", "data-action": "retry", "data-key": `retry-${kind}` },
        retry,
        words.t("review.retry"),
      ),
    );
  }

  const summary = words.t(fate < 0 ? "review.summary-ill" : "review.summary", {
    start: points(start),
    fate: points(fate),
    effort: points(effort),
  });
  return [
    h(
      "div",
      { class: "chart", role: "img", "aria-label": summary },
      h("small", {}, words.t("review.percent", { count: 100 })),
      chart(start, turns),
      h("small", {}, words.t("review.percent", { count: 0 })),
    ),
    h(
      "p",
      { class: "chart-key" },
      h("span", { "data-part": "fate" }, words.t("review.fate")),
      h("span", { "data-part": "effort" }, words.t("review.effort")),
    ),
    h("p", {}, summary),
    best && choice("best", best),
    costliest
      ? choice("costliest", costliest)
      : choices.length > 0 && h("p", {}, words.t("review.perfect")),
    h("p", { class: "life-method" }, words.t("review.method")),
    Boolean(table.setup.daily) && !origin.retry && dayResult(words, life, choices),
  ];
}

/**
 * The chance from left to right: each throw is a slope, and each costly choice a drop.
 * @param {number} start
 * @param {Reviewed[]} turns
 */
function chart(start, turns) {
  const y = (/** @type {number} */ chance) => RIM + (1 - chance) * (HEIGHT - 2 * RIM);
  const x = (/** @type {number} */ turn) =>
    RIM + (turn * (WIDTH - 2 * RIM)) / Math.max(1, turns.length);
  let [chance, slopes, drops] = [start, "", ""];
  turns.forEach(({ fate, effort }, at) => {
    slopes += line([[x(at), y(chance)], [x(at + 1), y(chance + fate)]]);
    if (effort < -ROUNDING) {
      drops += line([[x(at + 1), y(chance + fate)], [x(at + 1), y(chance + fate + effort)]]);
    }
    chance += fate + effort;
  });
  const rules = [0, 0.5, 1].map((level) => `M0 ${y(level)}H${WIDTH}`).join("");
  const ground = path(`M0 0H${WIDTH}V${HEIGHT}H0Z`, PAINT.pearl) +
    path(rules, "none", PAINT.skin, 1);
  return drawing(
    "",
    picture(
      WIDTH,
      HEIGHT,
      ground + path(slopes, "none", PAINT.indigo, 2) + path(drops, "none", PAINT.red, 6),
    ),
  );
}

/**
 * It tells how well each choice was made, and nothing of the dice.
 * @param {Words} words
 * @param {Life} life
 * @param {Reviewed[]} choices
 */
function dayResult(words, life, choices) {
  const { table: { game, setup }, state } = life.session;
  const link = addressToShare();
  const text = [
    `${words.t("site.title")} · ${words.pick(game.title)} · ${setup.daily}`,
    words.t("daily.result", {
      ending: words.t(`end.${outcomeOf(life)}`),
      turns: state.players[life.player].turns,
    }),
    choices.map(({ effort }) => effort > -ROUNDING ? "🟩" : effort > -NEARLY ? "🟨" : "🟥").join(
      "",
    ),
    ...link && link.protocol !== "file:" ? [`${link}?daily=${setup.daily}`] : [],
  ].join("\n");
  const field = h("textarea", {
    readonly: true,
    rows: 5,
    "data-daily": true,
    "aria-label": words.t("daily.share"),
  }, text);
  const outcome = h("span", { class: "quiet", role: "status" });
  const copy = () => {
    field.select();
    return navigator.clipboard?.writeText(text).then(
      () => fill(outcome, words.t("card.copied")),
      () => {},
    );
  };
  return h(
    "div",
    { class: "day-result" },
    h("h4", {}, words.t("daily.share")),
    field,
    h(
      "div",
      { class: "buttons" },
      button({ class: "button", "data-action": "copy-daily" }, copy, words.t("card.copy")),
      outcome,
    ),
  );
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 */
function ledgerLeaf(page, words, { session, player }) {
  const book = page.book();
  const { entries, owed } = ledgerOf(session, player);
  const told = entries.flatMap((entry) => {
    const sequel = sequelOf(words, book, session, entry).join(" ");
    const answer = entry.answer && sceneOf(book, session, entry.met)?.[entry.answer].answer;
    return sequel
      ? h(
        "li",
        {},
        answer && h("strong", {}, words.pick(answer), words.t("site.stop"), " "),
        sequel,
      )
      : [];
  });
  return (told.length > 0 || owed.length > 0) && leaf(
    "ledger",
    words.t("karma.ledger"),
    h(
      "div",
      { class: "prose" },
      told.length > 0 && h("ul", {}, told),
      owed.length > 0 &&
        h("p", {}, stillOwed(words, book, session, owed)),
    ),
  );
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 */
function chainLeaf(page, words, life) {
  const chain = chainOf(page.archive, life);
  const freed = outcomeOf(life) === "moksha";
  const births = chain.map((each) => {
    const { session, player } = each;
    const { owed } = ledgerOf(session, player);
    const born = balanceName(words, session.table.setup.players[player].inherits?.balance ?? 0);
    return h(
      "li",
      { "data-outcome": outcomeOf(each) },
      h(
        "p",
        { class: "kept" },
        h("strong", {}, words.t(`end.${outcomeOf(each)}`)),
        h("small", {}, words.t("karma.born-with", { balance: born })),
        owed.length > 0 &&
          h(
            "small",
            {},
            stillOwed(words, page.book(), session, owed),
          ),
      ),
    );
  });
  return !life.session.table.rules.race && leaf(
    "births",
    words.t("karma.births"),
    h("p", {}, words.t(freed ? "karma.freed-in" : "karma.births-so-far", { count: chain.length })),
    h("ol", { class: "kept-list" }, births),
  );
}
