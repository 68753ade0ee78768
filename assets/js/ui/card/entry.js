// A Codex entry, opened in the card's frame, leading back to the squares that mention it.

/** @import { Page } from "../page.js" */
/** @import { Book, Entry } from "../../app/book.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Folio } from "./card.js" */
import { BIBLIOGRAPHY, entryOf, inCodex } from "../../app/book.js";
import { passagesOf } from "../../app/shelf.js";
import { h, named, symbol } from "../shared/dom.js";
import { leafLink, sealOf } from "../shared/entries.js";
import { leaf, passage } from "../shared/leaves.js";
import { cardLink, passageList, shelfOn } from "../shared/shelved.js";
import { inBothScripts } from "../shared/verse.js";
import { bibliographyFolio } from "./bibliography.js";

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @returns {Folio}
 */
export function entryFolio(page, words, id) {
  const book = page.book();
  if (!book || !inCodex(book, id)) throw new RangeError(`The Codex has no entry "${id}".`);
  const entry = entryOf(book, id);
  if (!entry) return bibliographyFolio(page, words, book);
  return {
    badge: sealOf(id) ?? symbol("icon", "i-book"),
    heading: [words.t("codex.title"), words.t(`codex.${entry.kind}`)],
    leaves: [
      leaf(
        "title",
        "",
        h("h2", { id: "card-title" }, words.pick(entry.name)),
        h("p", { class: "second" }, otherNames(words, entry)),
        h("div", { class: "card-tools" }),
      ),
      leaf("moment", "", passage(page, words, entry.text)),
      provenance(page, words, entry),
      entry.liberation &&
      leaf("liberation", words.t("codex.liberation"), passage(page, words, entry.liberation)),
      entry.asks &&
      leaf("mirror", words.t("codex.asks"), passage(page, words, entry.asks, "mirror")),
      whereMet(page, words, book, id),
    ],
  };
}

/**
 * Its name in the other language, and in Sanskrit where that is spelt differently.
 * @param {Words} words
 * @param {Entry} entry
 */
function otherNames(words, { name, iast }) {
  const sanskrit = iast ? inBothScripts(words, iast) : [];
  const different = sanskrit.filter((form) => !Object.values(name).includes(form.textContent));
  const other = words.hasBoth(name) ? [named(words.in(words.other), name)] : [];
  return [...other, ...different].flatMap((form, at) => at ? [" · ", form] : [form]);
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Entry} entry
 */
function provenance(page, words, { date, edition }) {
  if (!date && !edition) return null;
  const more = words.t(edition ? "codex.see-edition" : "codex.see-dates");
  return leaf(
    "date",
    date ? words.t("codex.date") : "",
    date && h("p", { class: "prose" }, named(words, date)),
    h("p", { class: "see-also" }, leafLink(page, { kind: "entry", id: BIBLIOGRAPHY }, more)),
  );
}

/**
 * A work lists its passages, and any other entry its squares.
 * @param {Page} page
 * @param {Words} words
 * @param {Book} book
 * @param {string} id
 */
function whereMet(page, words, book, id) {
  const shelf = shelfOn(page, book);
  const passages = passagesOf(shelf, id);
  if (passages.length) {
    return leaf("squares", words.t("codex.passages"), passageList(page, words, passages));
  }
  const squares = shelf.filter(({ card }) => card.entries.includes(id))
    .map((shelved) => h("li", {}, cardLink(page, words, shelved)));
  return leaf("squares", words.t("codex.squares"), h("ul", { class: "square-list" }, squares));
}
