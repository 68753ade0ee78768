// A square's card: its picture in the arch, the moment and the mirror.

/** @import { Page } from "../page.js" */
/** @import { Board } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Folio } from "./card.js" */
import { cardOf, FALL, taleOf } from "../../app/book.js";
import { linkFrom, stageOf } from "../../engine/table.js";
import { addressToShare } from "../../platform/device.js";
import { linkLine, squareName, titleOf } from "../../text/narration.js";
import { offeredLanguages } from "../../text/languages.js";
import { arch } from "../shared/arch.js";
import { button, h, named, symbol } from "../shared/dom.js";
import { leafLink } from "../shared/entries.js";
import { chartTitle } from "../shared/inscription.js";
import { leaf, passage } from "../shared/leaves.js";
import { furtherLeaves } from "./further.js";
import { seeAlso } from "./see-also.js";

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
  // A chart's card cites a passage that explains its word, and retells nothing from it.
  const work = book && board.look !== "chart" && cardOf(book, board, id).sources[0]?.work;
  const place = stageOf(board, Number(id) || board.squares)?.name ?? board.title;
  // The last square's story goes straight on to the fall.
  const told = Number(id) === board.squares && FALL in board.faces ? [id, FALL] : [id];
  return {
    badge: id === FALL ? symbol("icon", "i-down") : words.number(id),
    heading: [words.pick(place), work ? words.pick(book.codex[work].name) : ""],
    leaves: [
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
    id in board.faces && leaf("picture", "", arch(words, board, id, card?.description)),
    leaf("title", "", titling(page, words, id, first)),
  );
  if (!card) {
    return [opening, leaf("moment", "", h("p", { class: "quiet" }, words.t("card.arriving")))];
  }
  const question = card.question &&
    leaf("question", words.t("card.question"), passage(page, words, card.question));
  if (page.preferences.get("mode") === "child" && card.child) {
    return [opening, leaf("moment", "", gentleTelling(page, words, id, redraw)), question];
  }
  const telling = [
    ...passage(page, words, card.lead, "lead"),
    ...passage(page, words, card.moment),
  ];
  return [
    opening,
    telling.some(Boolean) &&
    leaf("moment", words.t(board.look === "chart" ? "card.meaning" : "card.moment"), telling),
    card.mirror &&
    leaf("mirror", words.t("card.mirror"), passage(page, words, card.mirror, "mirror")),
    ...furtherLeaves(page, words, id, card, redraw),
    question,
    book && seeAlso(page, words, book, card),
  ];
}

/**
 * A tale that is split over squares can be unfolded, and then read or heard whole.
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @param {() => void} redraw
 */
function gentleTelling(page, words, id, redraw) {
  const { reader, controller } = page;
  const book = page.book();
  const { board } = controller.session.table;
  const tale = book ? taleOf(book, board, id) : [];
  const told = tale.filter((part) => reader.further || part.id === id);
  const toggle = () => {
    reader.further = !reader.further;
    redraw();
  };
  return [
    ...told.flatMap(({ card }) => passage(page, words, card.child ?? card.moment)),
    tale.length > 1 && button(
      {
        class: "button",
        "data-action": "whole-tale",
        "data-key": "tale",
        "aria-expanded": String(reader.further),
      },
      toggle,
      words.t(reader.further ? "card.this-part" : "card.whole-tale"),
    ),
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
  const both = page.preferences.get("both") && !words.gentle && words.hasBoth(title);
  return [
    h(
      "h2",
      { id: first && "card-title", lang: words.langOf(title) },
      titleOf(words, table, id) ||
        (id === FALL ? squareName(words, table, id) : words.t("play.square", { square })),
    ),
    chartName(words, board, id),
    both && !(board.faces[id]?.roman && title && chartTitle(title).lang === words.other) &&
    h("p", { class: "second" }, named(words.in(words.other), title)),
    own && way(own.to > square ? "up" : "down", own.to, linkLine(words, table, square)),
    ...ending.map(({ from, look }) => {
      const kind = from < square ? look ?? "ladder" : "snake";
      return way("from", from, words.t(`card.${kind}-from`, { from }));
    }),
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
 * The name as a chart has it, in whichever scripts the title is not.
 * @param {Words} words
 * @param {Board} board
 * @param {string} id
 */
function chartName(words, board, id) {
  const { title, roman } = board.faces[id] ?? {};
  if (!roman || !title || (words.gentle && board.faces[id]?.gentleTitle)) return null;
  const { text, lang, romanLang } = chartTitle(title);
  const own = words.pick(title) !== text && h("span", { lang }, text);
  return h("p", { class: "chart-name" }, own, " ", h("i", { lang: romanLang }, roman));
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 */
function shareLeaf(page, words, id) {
  const { game } = page.controller.session.table;
  const handout = id in page.controller.session.table.board.faces && button(
    { class: "button", "data-action": "handout", "data-key": "handout" },
    () => page.handoutWanted.send({ card: id, lang: words.chosen }),
    words.t("card.handout"),
  );
  const url = addressToShare();
  if (!url) return leaf("share", "", handout);
  if (game !== page.catalogue.games[0]) url.searchParams.set("game", game.id);
  if (words.chosen !== offeredLanguages()[0]) url.searchParams.set("lang", words.chosen);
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
    handout,
    outcome,
  );
}
