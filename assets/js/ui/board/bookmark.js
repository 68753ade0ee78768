// The frame round the square whose card is open. It moves by a transform, since marking the square
// itself would have all the board's numbers painted again at every turn of a page.

/** @import { Page } from "../page.js" */
import { boardInView } from "../../drawing/in-view.js";
import { cellOf, squaresOf } from "../../drawing/layout.js";
import { h } from "../shared/dom.js";

/** @param {Page} page */
export function createBookmark({ controller, reader }) {
  const element = h("div", { class: "bookmark" });
  reader.turned.on(() => {
    const square = reader.leaf?.kind === "card" && Number(reader.leaf.id);
    // Even unseen it would widen the page, if a smaller board were laid next.
    const board = boardInView(controller.session);
    if (!square || !squaresOf(board).includes(square)) return element.removeAttribute("style");
    element.style.opacity = "1";
    const [column, row] = cellOf(board, square);
    element.style.transform = `translate(${100 * column}%, ${100 * row}%)`;
  });
  return element;
}
