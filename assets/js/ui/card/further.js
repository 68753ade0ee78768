// What waits behind one tap on a card: the schools' voices and, for a scholar, the notes.

/** @import { Page } from "../page.js" */
/** @import { Book, Card } from "../../app/book.js" */
/** @import { Words } from "../../text/words.js" */
import { afterWork } from "../../text/citations.js";
import { button, h, symbol } from "../shared/dom.js";
import { entryLink, sealOf } from "../shared/entries.js";
import { leaf, passage } from "../shared/leaves.js";
import { verse } from "../shared/verse.js";
import { createSiding } from "./siding.js";

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @param {Card} card
 * @param {() => void} redraw
 */
export function furtherLeaves(page, words, id, card, redraw) {
  const { reader, preferences } = page;
  const book = page.book();
  const depth = preferences.get("depth");
  const voiced = card.voices.length > 0;
  const noted = depth === "scholar" && Boolean(card.quote || card.note || card.sources.length);
  if (!book || depth === "story" || (!voiced && !noted)) return [];
  const toggle = () => {
    reader.further = !reader.further;
    redraw();
    document.querySelector(`[data-key="further-${id}"]`)?.scrollIntoView({
      block: reader.further ? "start" : "nearest",
    });
  };
  const opener = button(
    {
      class: "further",
      "data-action": "further",
      "data-key": `further-${id}`,
      "aria-expanded": String(reader.further),
    },
    toggle,
    h("span", { class: "seals" }, card.voices.slice(0, 3).map(({ school }) => sealOf(school))),
    h(
      "span",
      {},
      words.t(!noted ? "card.schools" : voiced ? "card.schools-and-notes" : "card.notes"),
      " ",
      h(
        "small",
        {},
        card.voices.map(({ school }) => words.pick(book.codex[school].name)).join(" · "),
      ),
    ),
    symbol("icon", "i-down"),
  );
  return [
    leaf("further", "", opener),
    reader.further && voiced &&
    voices(page, words, book, card, createSiding(page, words, id, redraw)),
    reader.further && noted && notes(page, words, book, card),
  ];
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Book} book
 * @param {Card} card
 * @param {ReturnType<typeof createSiding>} siding
 */
function voices(page, words, book, card, siding) {
  const spoken = card.voices.map(({ school, text }) => {
    const name = entryLink(page, words, school, book.codex[school]);
    return h(
      "div",
      { class: "voice", "data-school": school },
      h("h4", {}, words.parts("card.would-say", { school: name })),
      passage(page, words, text),
      card.voices.length > 1 && siding?.buttonFor(school, book.codex[school]),
    );
  });
  return leaf(
    "voices",
    words.t("card.dispute"),
    passage(page, words, card.dispute, "dispute"),
    card.voices.length > 1 && siding?.whose,
    spoken,
  );
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Book} book
 * @param {Card} card
 */
function notes(page, words, book, { quote, sources, note, people }) {
  const link = (/** @type {string} */ id) => entryLink(page, words, id, book.codex[id]);
  const cited = sources.map((source) => h("li", {}, link(source.work), afterWork(words, source)));
  return leaf(
    "notes",
    words.t("card.source"),
    quote && verse(words, quote, passage(page, words, quote.gloss)),
    cited.length > 0 && h("ul", { class: "sources" }, cited),
    passage(page, words, note),
    people.length > 0 && [
      h("h3", { class: "rubric" }, words.t("codex.people")),
      h("ul", { class: "chips" }, people.map((id) => h("li", {}, link(id)))),
    ],
  );
}
