// Lists of cards from any board of the page: by name, or by the passages that they cite.

/** @import { Page } from "../page.js" */
/** @import { Book } from "../../app/book.js" */
/** @import { Passage, Shelved } from "../../app/shelf.js" */
/** @import { Words } from "../../text/words.js" */
import { writeFragment } from "../../app/address.js";
import { shelfOf } from "../../app/shelf.js";
import { passageName } from "../../text/citations.js";
import { squareName } from "../../text/narration.js";
import { h, named } from "./dom.js";
import { leafLink } from "./entries.js";

/**
 * @param {Page} page
 * @param {Book} book
 */
export function shelfOn({ catalogue, controller }, book) {
  return shelfOf(catalogue, book, controller.session.table.game);
}

/**
 * A card of another board opens in that board's game.
 * @param {Page} page
 * @param {Words} words
 * @param {Shelved} shelved
 */
export function cardLink(page, words, { game, board, id }) {
  const { table } = page.controller.session;
  const leaf = /** @type {const} */ ({ kind: "card", id });
  const name = squareName(words, { ...table, board }, id);
  if (board.id === table.board.id) return leafLink(page, leaf, name);
  const href = `?game=${encodeURIComponent(game.id)}${writeFragment(leaf)}`;
  return h("a", { href }, named(words, game.title), ": ", name);
}

/**
 * @param {Page} page
 * @param {Words} words
 * @param {Passage[]} passages of one work, in order
 */
export function passageList(page, words, passages) {
  /** @type {Map<string, HTMLElement[]>} */
  const cardsAt = new Map();
  for (const { citation, shelved, retold } of passages) {
    const name = passageName(words, citation);
    const aside = !retold && h("small", {}, words.t("codex.referred"));
    const card = h("dd", {}, cardLink(page, words, shelved), " ", aside);
    cardsAt.set(name, [...cardsAt.get(name) ?? [], card]);
  }
  const rows = [...cardsAt].map(([name, cards]) => h("div", {}, h("dt", {}, name), cards));
  const inWords = passages.some(({ citation }) => citation.cite);
  return h("dl", { class: inWords ? "passages" : "passages numbered" }, rows);
}
