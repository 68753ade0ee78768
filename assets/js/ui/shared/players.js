// A player's token and name, wherever they are shown.

/** @import { Page } from "../page.js" */
/** @import { Table } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { drawToken, TOKEN_SHAPES } from "../../drawing/pieces.js";
import { nameOf } from "../../text/narration.js";
import { drawing, guessLanguage, h } from "./dom.js";

/**
 * @param {Words} words
 * @param {number} index
 * @param {number} count with more players than shapes, every token carries its number
 */
export function tokenOf(words, index, count) {
  const piece = drawing("piece", drawToken(index));
  piece.setAttribute("aria-hidden", "true");
  if (count > TOKEN_SHAPES) piece.append(h("b", {}, words.number(index + 1)));
  return piece;
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {number} index
 */
export function playerName(words, table, index) {
  const name = nameOf(words, table, index);
  return h("bdi", { class: "name", lang: guessLanguage(name) }, name);
}

/**
 * Whether the coin is still in the air, so that nothing else may yet say who goes first.
 * @param {Page} page
 */
export function isTossing({ controller: { session, moving } }) {
  return session.table.rules.coin && !session.actions.length && moving !== null;
}
