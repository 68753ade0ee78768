// A Codex entry, opened in the card's frame, leading back to the squares that mention it.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Folio } from "./card.js" */
import { entryOf } from "../../app/book.js";
import { squareName } from "../../text/narration.js";
import { h, named, symbol } from "../shared/dom.js";
import { leafLink, sealOf } from "../shared/entries.js";
import { leaf, passage } from "./leaves.js";

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @returns {Folio}
 */
export function entryFolio(page, words, id) {
  const book = page.book();
  const entry = book && entryOf(book, id);
  if (!book || !entry) throw new RangeError(`The Codex has no entry "${id}".`);
  const { table } = page.controller.session;
  const squares = page.catalogue.games.filter((game) =>
    game.id === game.board || game === table.game
  )
    .flatMap((game) => {
      const here = game.board === table.board.id;
      if (here && game !== table.game) return [];
      const board = page.catalogue.boards[game.board];
      const cards = Object.entries(book.cards[board.id]).filter(([, card]) =>
        card?.entries.includes(id)
      );
      return cards.map(([card]) => {
        const name = squareName(words, { ...table, board }, card);
        const elsewhere = h(
          "a",
          { href: `?game=${encodeURIComponent(game.id)}#sq/${card}` },
          named(words, game.title),
          ": ",
          name,
        );
        return h("li", {}, here ? leafLink(page, { kind: "card", id: card }, name) : elsewhere);
      });
    });
  return {
    badge: sealOf(id) ?? symbol("icon", "i-book"),
    heading: [words.t("codex.title"), words.t(`codex.${entry.kind}`)],
    leaves: [
      leaf(
        "title",
        "",
        h("h2", { id: "card-title" }, words.pick(entry.name)),
        h(
          "p",
          { class: "second" },
          named(words.in(words.other), entry.name),
          entry.iast && [" · ", h("span", { class: "iast", lang: "sa-Latn" }, entry.iast)],
        ),
        h("div", { class: "card-tools" }),
      ),
      leaf("moment", "", passage(page, words, entry.text)),
      entry.liberation &&
      leaf("liberation", words.t("codex.liberation"), passage(page, words, entry.liberation)),
      entry.asks &&
      leaf("mirror", words.t("codex.asks"), passage(page, words, entry.asks, "mirror")),
      squares.length > 0 &&
      leaf("squares", words.t("codex.squares"), h("ul", { class: "square-list" }, squares)),
    ],
  };
}
