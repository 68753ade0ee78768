// A square's card: its picture in the arch, the moment and the mirror.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Folio } from "./card.js" */
import { cardOf, FALL } from "../../app/book.js";
import { linkFrom, stageOf } from "../../engine/table.js";
import { linkLine, squareName, titleOf } from "../../text/narration.js";
import { button, h, named, symbol } from "../shared/dom.js";
import { leafLink } from "../shared/entries.js";
import { arch } from "./arch.js";
import { endingLeaves } from "./ending.js";
import { furtherLeaves } from "./further.js";
import { leaf, passage } from "./leaves.js";

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @param {() => void} redraw
 * @returns {Folio}
 */
export function squareFolio(page, words, id, redraw) {
  const { board } = page.controller.session.table;
  const book = page.book();
  const work = book && cardOf(book, board, id).sources[0]?.work;
  const place = stageOf(board, Number(id) || board.squares)?.name ?? board.title;
  // The last square's story goes straight on to the fall.
  const told = Number(id) === board.squares && FALL in board.faces ? [id, FALL] : [id];
  return {
    badge: id === FALL ? symbol("icon", "i-down") : words.number(id),
    heading: [words.pick(place), work ? words.pick(book.codex[work].name) : ""],
    leaves: [
      ...endingLeaves(page, words),
      ...told.flatMap((each) => story(page, words, each, each === id, redraw)),
      shareLeaf(page, words, id),
    ],
  };
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @param {boolean} first
 * @param {() => void} redraw
 */
function story(page, words, id, first, redraw) {
  const { board } = page.controller.session.table;
  const book = page.book();
  const card = book && cardOf(book, board, id);
  const opening = h(
    "div",
    { class: "opening" },
    id in board.faces && leaf("picture", "", arch(page, words, id, card)),
    leaf("title", "", titling(page, words, id, first)),
  );
  if (!card) {
    return [opening, leaf("moment", "", h("p", { class: "quiet" }, words.t("card.arriving")))];
  }
  const question = card.question &&
    leaf("question", words.t("card.question"), passage(page, words, card.question));
  if (page.preferences.get("mode") === "child" && card.child) {
    return [opening, leaf("moment", "", passage(page, words, card.child)), question];
  }
  const telling = [
    ...passage(page, words, card.lead, "lead"),
    ...passage(page, words, card.moment),
  ];
  return [
    opening,
    telling.some(Boolean) && leaf("moment", words.t("card.moment"), telling),
    card.mirror &&
    leaf("mirror", words.t("card.mirror"), passage(page, words, card.mirror, "mirror")),
    ...furtherLeaves(page, words, id, card, redraw),
    question,
  ];
}

/**
 * The title, and where any snake or ladder on this square leads or comes from.
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @param {boolean} first
 */
function titling(page, words, id, first) {
  const { table } = page.controller.session;
  const { board } = table;
  const square = Number(id);
  const title = board.faces[id]?.title;
  const own = linkFrom(board, square);
  const ending = [...board.ladders, ...board.snakes].filter(({ to }) => to === square);
  const way = (/** @type {string} */ kind, /** @type {number} */ to, /** @type {string} */ text) =>
    h("p", { class: `way ${kind}` }, leafLink(page, { kind: "card", id: String(to) }, text));
  const remedy = ending.some((link) => link.remedy) && linkFrom(board, square + 1);
  const both = page.preferences.get("both") && title?.en && title.hi;
  return [
    h(
      "h2",
      { id: first && "card-title", lang: words.langOf(title) },
      titleOf(words, table, id) ||
        (id === FALL ? squareName(words, table, id) : words.t("play.square", { square })),
    ),
    both && h("p", { class: "second" }, named(words.in(words.other), title)),
    own && way(own.to > square ? "up" : "down", own.to, linkLine(words, table, square)),
    ...ending.map(({ from }) =>
      way("from", from, words.t(from < square ? "card.ladder-from" : "card.snake-from", { from }))
    ),
    remedy &&
    way(
      "up",
      remedy.from,
      words.t("card.remedy", { name: words.pick(remedy.name) || remedy.from }),
    ),
    !own && !ending.length && !(id in board.faces) && square !== board.goal &&
    h("p", { class: "quiet" }, words.t("card.plain")),
    h("div", { class: "card-tools" }),
  ];
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 */
function shareLeaf(page, words, id) {
  const { game } = page.controller.session.table;
  const url = new URL(location.pathname, location.href);
  if (game !== page.catalogue.games[0]) url.searchParams.set("game", game.id);
  if (words.lang !== "en") url.searchParams.set("lang", words.lang);
  url.hash = `sq/${id}`;
  const outcome = h("span", { class: "quiet", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url.href);
      outcome.textContent = words.t("card.copied");
    } catch {
      outcome.textContent = url.href;
    }
  };
  return leaf(
    "share",
    "",
    h("a", { href: url.href, "data-action": "link" }, words.t("card.link")),
    button(
      { class: "button", "data-action": "copy-link", "data-key": "copy" },
      copy,
      words.t("card.copy"),
    ),
    outcome,
  );
}
