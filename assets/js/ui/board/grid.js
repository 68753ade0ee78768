// The squares as a grid with one Tab stop, each saying what and who is on it.

/** @import { Page } from "../page.js" */
import { boardInView } from "../../drawing/in-view.js";
import { cellOf, sizeOf, squareAt, squaresOf } from "../../drawing/layout.js";
import { linkFrom } from "../../engine/table.js";
import { describeSquare, titleOf } from "../../text/narration.js";
import { ARROWS } from "../shared/arrows.js";
import { closest, fill, h, write } from "../shared/dom.js";
import { inscription } from "../shared/inscription.js";

const ROOMY_COLUMNS = 6;

/** @param {Page} page */
export function createGrid(page) {
  const { controller, reader } = page;
  const element = h("div", { class: "squares", role: "grid" });
  const blank = h(
    "div",
    { class: "square", role: "gridcell", tabindex: -1 },
    h("span", { class: "number" }),
  );
  /** @type {Map<number, HTMLElement>} */
  const cells = new Map();
  let stop = 1;

  /**
   * @param {number} square
   * @param {boolean} captioned
   */
  function makeCell(square, captioned) {
    const { words } = page;
    const board = boardInView(controller.session);
    const face = board.faces[square];
    const link = linkFrom(board, square);
    const kind = square === board.goal ? "goal" : link && (link.to > square ? "ladder" : "snake");
    const cell = /** @type {HTMLElement} */ (blank.cloneNode(true));
    const number = /** @type {HTMLElement} */ (cell.firstChild);
    cell.setAttribute("data-square", String(square));
    number.textContent = words.number(square);
    if (kind) cell.dataset.kind = kind;
    if (!face?.symbol && face?.emoji) cell.append(h("span", { class: "emoji" }, face.emoji));
    const written = inscription(board, square, page.preferences.get("romanised"));
    if (written) cell.append(written);
    else if (captioned && face?.title) {
      cell.classList.toggle("pictured", Boolean(face.symbol || face.emoji));
      cell.append(h("span", { class: "caption" }));
    }
    if (cell.lastChild !== number) cell.classList.add("filled");
    caption(cell, square);
    cell.style.gridColumn = String(cellOf(board, square)[0] + 1);
    cells.set(square, cell);
    return cell;
  }

  /**
   * @param {HTMLElement} cell
   * @param {number} square
   */
  function caption(cell, square) {
    const element = cell.querySelector("span.caption");
    if (!(element instanceof HTMLElement)) return;
    const title = titleOf(page.words, controller.session.table, square);
    write(element, title);
    // The style sheet makes the longest word fit.
    element.style.setProperty(
      "--letters",
      String(Math.max(...title.split(" ").map(({ length }) => length))),
    );
  }

  function lay() {
    const board = boardInView(controller.session);
    const { rows, columns } = sizeOf(board);
    const focused = element.contains(document.activeElement);
    // With a title on every square there would be no room left to see the board.
    const captioned = Object.keys(board.faces).length < board.squares ||
      (columns <= ROOMY_COLUMNS && board === controller.session.table.board);
    const cellsIn = (/** @type {number} */ row) =>
      Array.from({ length: columns }, (_, column) => squareAt(board, [column, row]))
        .map((square) => square !== null && makeCell(square, captioned));
    cells.clear();
    element.toggleAttribute("data-dense", columns > ROOMY_COLUMNS);
    fill(
      element,
      Array.from({ length: rows }, (_, row) => cellsIn(row))
        .map((row) => h("div", { role: row.some(Boolean) && "row" }, row)),
    );
    // The squares' labels can otherwise wait: they are written whenever play comes to rest.
    if (!focused) return;
    label();
    cells.get(stop)?.focus();
  }

  function label() {
    const { words } = page;
    const { table, state } = controller.session;
    element.setAttribute(
      "aria-label",
      words.t("board.label", { name: words.pick(table.game.title) }),
    );
    for (const [square, cell] of cells) {
      const told = describeSquare(words, controller.session, square);
      if (told === cell.getAttribute("aria-label")) continue;
      cell.setAttribute("aria-label", told);
      write(cell.children[0], words.number(square));
      caption(cell, square);
    }
    // Tab comes in on the mover's own square, unless the reader is already exploring.
    if (!element.contains(document.activeElement) || !cells.has(stop)) {
      const { square } = state.players[state.current];
      moveStop(cells.has(square) ? square : Math.min(...cells.keys()));
    }
  }

  /** @param {number} square */
  function moveStop(square) {
    cells.get(stop)?.setAttribute("tabindex", "-1");
    stop = square;
    cells.get(stop)?.setAttribute("tabindex", "0");
  }

  /**
   * @param {string} key
   * @returns {number | null | undefined} null at an edge; undefined for a key that is not ours
   */
  function squareFor(key) {
    const board = boardInView(controller.session);
    const [column, row] = cellOf(board, stop);
    const step = ARROWS[key];
    if (step) return squareAt(board, [column + step[0], row + step[1]]);
    if (key === "Home" || key === "End") return squaresOf(board).at(key === "Home" ? 0 : -1);
  }

  const squareOf = (/** @type {Event} */ event) =>
    Number(closest(event, "[data-square]")?.dataset.square);
  element.addEventListener("focusin", (event) => squareOf(event) && moveStop(squareOf(event)));
  element.addEventListener("click", (event) => squareOf(event) && reader.openCard(squareOf(event)));
  element.addEventListener("keydown", (event) => {
    const opens = event.key === "Enter" || event.key === " ";
    const square = squareFor(event.key);
    if (event.altKey || event.metaKey || (!opens && square === undefined)) return;
    event.preventDefault();
    if (opens) reader.openCard(stop);
    else if (square) cells.get(square)?.focus();
  });
  return { element, lay, label };
}
