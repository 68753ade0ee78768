// The story cards as a booklet, each whole on its page with its question.

/** @import { Job } from "./job.js" */
/** @import { Board } from "../../engine/types.js" */
import { cardOf, FALL, hasReading, notedAs } from "../../app/book.js";
import { stageOf } from "../../engine/table.js";
import { hasPicture } from "../../platform/pictures.js";
import { inFull } from "../../text/citations.js";
import { linkLine, titleOf } from "../../text/narration.js";
import { h, named, prose } from "../shared/dom.js";
import { inscribed } from "../shared/inscription.js";
import { pictureUrl } from "./outline.js";

const PIXELS_IN_MM = 96 / 25.4;
/** Millimetres of a page that a card's own frame takes. */
const FRAME = 12;
const SMALLEST_TYPE = 0.45;

/** @param {Board} board */
export function cardIds(board) {
  // Whole-number keys come first and in order, so the fall is last.
  return Object.keys(board.faces).filter((id) => hasReading(board, id));
}

/**
 * @param {Job} job
 * @param {boolean} forChildren each tale as told for a young child, where it has such a telling
 */
export function booklet(job, forChildren) {
  const ids = cardIds(job.table.board);
  const texts = ids.map((id) => story(job, id, forChildren));
  shrinkToPage(job, texts);
  const cards = ids.map((id, at) =>
    h("article", { class: "print-card", "data-card": id }, framedPicture(job, id), texts[at])
  );
  return [cover(job), h("section", { class: "print-sheet" }, cards)];
}

/** @param {Job} job */
function cover(job) {
  const { words, book, table: { game, board } } = job;
  return h(
    "section",
    { class: "print-sheet print-cover" },
    h("h1", {}, named(words, game.title)),
    h("p", {}, named(words, game.summary)),
    framedPicture(job, board.goal in board.faces ? String(board.goal) : cardIds(board)[0]),
    h("h2", {}, words.t("print.booklet")),
    prose(words, book.games[notedAs(game)]?.about),
  );
}

/**
 * @param {Job} job
 * @param {string} id
 */
export function framedPicture(job, id) {
  const { board } = job.table;
  const face = board.faces[id];
  const name = inscribed(board, id, false);
  if (name && !face?.symbol) {
    const roman = h("i", { lang: inscribed(job.table.board, id, true)?.lang }, face?.roman);
    return h("div", { class: "print-picture inscribed", lang: name.lang }, name.text, roman);
  }
  if (!face?.symbol) return h("div", { class: "print-picture emoji" }, face?.emoji);
  const framed = board.look === "cloth" && hasPicture("arch");
  return h(
    "div",
    { class: framed ? "print-picture framed" : "print-picture" },
    h("img", { src: pictureUrl(job, face.symbol), "data-picture": face.symbol, alt: "" }),
    framed && h("img", { src: pictureUrl(job, "arch"), "data-picture": "arch", alt: "" }),
  );
}

/**
 * @param {Job} job
 * @param {string} id
 * @param {boolean} forChildren
 */
function story({ words, book, table }, id, forChildren) {
  const card = cardOf(book, table.board, id);
  const cited = card.sources.slice(0, 1).map((source) => inFull(words, book, source));
  const stage = words.pick(stageOf(table.board, Number(id))?.name);
  const way = linkLine(words, table, Number(id));
  const title = titleOf(words, table, id);
  return h(
    "div",
    { class: "print-story" },
    h("h2", {}, id !== FALL && h("b", {}, words.number(id)), title),
    h("small", {}, [stage, ...cited].filter(Boolean).join(" · ")),
    way && h("p", { class: "print-way" }, way),
    forChildren && card.child ? prose(words, card.child) : [
      h("div", { class: "print-telling" }, prose(words, card.lead), " ", prose(words, card.moment)),
      prose(words, card.mirror, "print-mirror"),
    ],
    card.question && h(
      "div",
      { class: "print-question" },
      h("strong", {}, words.t("card.question")),
      prose(words, card.question),
    ),
  );
}

/**
 * A browser splits whatever is taller than a page, so such a story is set in smaller type.
 * @param {Job} job
 * @param {HTMLElement[]} stories
 */
function shrinkToPage({ room, words }, stories) {
  const cards = stories.map((each) => h("div", { class: "print-card" }, h("div"), each));
  const trial = h("div", { class: "print-set print-trial", lang: words.lang }, cards);
  trial.style.width = `${room.width}mm`;
  document.body.append(trial);
  const tallest = (room.height - FRAME) * PIXELS_IN_MM;
  for (const each of stories) {
    for (let size = 0.95; each.offsetHeight > tallest && size > SMALLEST_TYPE; size *= 0.95) {
      each.style.fontSize = `${size}em`;
    }
  }
  trial.remove();
}
