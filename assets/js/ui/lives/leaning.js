// The leaf that tells which school a life leaned to, and the choices behind that.

/** @import { Page } from "../page.js" */
/** @import { Book } from "../../app/book.js" */
/** @import { Leaning, Standing } from "../../app/leaning.js" */
/** @import { Life } from "../../app/session.js" */
/** @import { Words } from "../../text/words.js" */
import { cardOf } from "../../app/book.js";
import { leaningOf } from "../../app/leaning.js";
import { squareName } from "../../text/narration.js";
import { tellLeaning } from "../../text/verdicts.js";
import { h, named, prose } from "../shared/dom.js";
import { sealOf } from "../shared/entries.js";
import { leaf } from "../shared/leaves.js";

const MOST_RIVALS_NAMED = 2;

/**
 * @param {Page} page
 * @param {Life} life
 * @returns {{book: Book, leaning: Leaning} | null} null where this reader has no schools to meet
 */
export function leaningShown(page, { session: { table }, player, sides }) {
  const book = page.book();
  if (!book || page.preferences.get("mode") === "child") return null;
  const leaning = leaningOf(book, table.board, sides);
  const invited = page.preferences.get("depth") !== "story" &&
    !table.setup.players[player].computer &&
    Object.values(book.cards[table.board.id] ?? {}).some((card) => (card?.voices.length ?? 0) > 1);
  return leaning.choices.length || invited ? { book, leaning } : null;
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Life} life
 * @param {boolean} onPaper where nothing can be unfolded
 */
export function leaningLeaf(page, words, life, onPaper) {
  const shown = leaningShown(page, life);
  if (!shown || (onPaper && !shown.leaning.choices.length)) return null;
  const { book, leaning } = shown;
  const { leaned, resisted, choices } = leaning;
  const { table } = life.session;
  const [verdict, resistance] = tellLeaning(words, book, leaning);
  const nameOf = (/** @type {string} */ school) => words.pick(book.codex[school].name);

  /** @param {Standing} standing */
  function schoolPanel(standing) {
    const { school, chosen, offered } = standing;
    const { name, liberation } = book.codex[school];
    return h(
      "div",
      {
        class: "life-school",
        [leaned.includes(standing) ? "data-leaned" : "data-resisted"]: school,
      },
      sealOf(school),
      h("h4", {}, named(words, name)),
      h("p", { class: "quiet" }, words.t("lives.score", { chosen, offered })),
      prose(words, liberation),
    );
  }

  const listed = choices.map(({ card, school, rivals }) =>
    h(
      "li",
      {},
      h("strong", {}, squareName(words, table, card)),
      prose(words, cardOf(book, table.board, card).dispute),
      h(
        "p",
        {},
        sealOf(school),
        words.t(rivals.length > MOST_RIVALS_NAMED ? "lives.over-all" : "lives.over", {
          school: nameOf(school),
          rivals: words.list(rivals.map(nameOf)),
          count: rivals.length + 1,
        }),
      ),
    )
  );
  const schools = [...leaned, ...resisted];
  return leaf(
    "leaning",
    words.t("lives.leaning"),
    h("p", { class: leaned.length > 0 && "life-verdict" }, verdict),
    resistance && h("p", {}, resistance),
    schools.length > 0 && [
      h("h3", { class: "rubric" }, words.t("lives.liberation", { count: schools.length })),
      h("div", { class: "life-schools" }, schools.map(schoolPanel)),
    ],
    choices.length > 0 &&
      h(
        "details",
        { class: "life-choices", open: onPaper },
        h("summary", {}, words.t("lives.choices", { count: choices.length })),
        h("ul", {}, listed),
      ),
  );
}
