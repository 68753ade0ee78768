// The stories that this reader has found on the board, and the Codex entries met in them.

/** @import { Page } from "./page.js" */
import { cardOf } from "../app/book.js";
import { squareName } from "../text/narration.js";
import { byId, fill, h, pictureImage, write } from "./shared/dom.js";
import { leafLink } from "./shared/entries.js";
import { fromAtlas } from "./shared/square-picture.js";

/** @param {Page} page */
export function mountFound(page) {
  const { collection, controller, reader, stories } = page;
  const [summary, grid] = [h("summary"), h("ol", { class: "found" })];
  const element = h("details", { id: "found", ontoggle: render }, summary, grid);

  /** @param {number | string} id */
  async function meet(id) {
    const { board } = controller.session.table;
    if (id in board.faces) stories.meet([`${board.id}/${id}`]);
    collection.meet(cardOf(page.book() ?? await page.bookWhenReady(), board, String(id)).entries);
  }

  function render() {
    const { words } = page;
    const { table } = controller.session;
    const { board } = table;
    const all = Object.keys(board.faces).filter(Number);
    const isFound = (/** @type {string} */ id) => stories.has(`${board.id}/${id}`);
    element.hidden = !all.length;
    write(summary, words.t("shelf.found", { met: all.filter(isFound).length, all: all.length }));
    fill(
      grid,
      element.open && all.map((id) => {
        const number = h("span", { class: "number" }, words.number(id));
        if (!isFound(id)) return h("li", { "aria-hidden": "true" }, number);
        const { symbol, cell, emoji } = board.faces[id] ?? {};
        const link = leafLink(
          page,
          { kind: "card", id },
          symbol
            ? (cell === undefined ? pictureImage("", symbol) : fromAtlas(board.id, cell))
            : emoji,
          number,
        );
        link.setAttribute("aria-label", squareName(words, table, id));
        return h("li", { "data-found": id }, link);
      }),
    );
  }

  function meetOpenCard() {
    if (reader.leaf?.kind === "card" && reader.reason !== "glance") meet(reader.leaf.id);
  }

  /** Also when a game is taken up, since a reload may have cut its last move short. */
  function meetLastTurn() {
    const { table, turns } = controller.session;
    for (const event of turns.at(-1) ?? []) {
      if (table.setup.players[event.player].computer) continue;
      if (event.type === "landed") meet(event.square);
      if (event.type === "climbed" || event.type === "slid") meet(event.to);
      if (event.type === "ended") meet(event.ending);
    }
  }

  reader.turned.on(meetOpenCard);
  reader.kept.on(meetOpenCard);
  controller.rested.on(meetLastTurn);
  controller.started.on(render);
  stories.changed.on(render);
  page.preferences.watch(["lang"], render);
  addEventListener("storage", () => [collection, stories].forEach((each) => each.meet([])));
  byId("moves").prepend(element);
  render();
}
