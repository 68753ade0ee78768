// The cards and Codex entries to which a card points.

/** @import { Page } from "../page.js" */
/** @import { Book, Card } from "../../app/book.js" */
/** @import { Words } from "../../text/words.js" */
import { entryOf } from "../../app/book.js";
import { h } from "../shared/dom.js";
import { entryLink } from "../shared/entries.js";
import { leaf } from "../shared/leaves.js";
import { cardLink, shelfOn } from "../shared/shelved.js";

/**
 * A card of a board that this page does not hold is left out.
 * @param {Page} page
 * @param {Words} words
 * @param {Book} book
 * @param {Card} card
 */
export function seeAlso(page, words, book, { see = [] }) {
  const links = see.flatMap((name) => {
    const [owner, square] = name.split("/");
    const entry = !square && entryOf(book, name);
    if (entry) return entryLink(page, words, name, entry);
    return shelfOn(page, book).filter(({ board, id }) => board.id === owner && +id === +square)
      .map((shelved) => cardLink(page, words, shelved));
  });
  const list = h("ul", { class: "square-list" }, links.map((link) => h("li", {}, link)));
  return links.length > 0 && leaf("see", words.t("card.see"), list);
}
