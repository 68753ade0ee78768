// The bibliography: the edition of each work that was read, and what the dates rest on.

/** @import { Page } from "../page.js" */
/** @import { Book } from "../../app/book.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Folio } from "./card.js" */
import { entriesOf } from "../../app/book.js";
import { h, named, symbol } from "../shared/dom.js";
import { entryLink } from "../shared/entries.js";
import { leaf, passage } from "../shared/leaves.js";

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Book} book
 * @returns {Folio}
 */
export function bibliographyFolio(page, words, book) {
  const works = entriesOf(book, words, "sources").map(([id, entry]) =>
    h(
      "li",
      {},
      h("h4", {}, entryLink(page, words, id, entry)),
      entry.date && h("p", { class: "quiet" }, named(words, entry.date)),
      passage(page, words, entry.edition),
    )
  );
  const dated = Object.values(book.codex).some(({ date }) => date);
  const title = words.t("codex.bibliography");
  return {
    badge: symbol("icon", "i-book"),
    heading: [words.t("codex.title"), title],
    leaves: [
      leaf("title", "", h("h2", { id: "card-title" }, title), h("div", { class: "card-tools" })),
      dated &&
      leaf("date", words.t("codex.dates"), h("p", { class: "prose" }, words.t("codex.dates-rest"))),
      works.length > 0 &&
      leaf("editions", words.t("codex.editions"), h("ul", { class: "editions" }, works)),
    ],
  };
}
