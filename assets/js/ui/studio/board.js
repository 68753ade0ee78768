// The board being made. A tap opens a square's card, and a drag makes or moves a snake or ladder.

/** @import { Draft } from "../../app/studio/draft.js" */
/** @import { Point } from "../../drawing/paint.js" */
/** @import { Studio } from "./context.js" */
import { isQuiz, tableOf } from "../../app/studio/compile.js";
import { dragged } from "../../app/studio/draft.js";
import { drawBorder } from "../../drawing/border.js";
import { drawGrounds } from "../../drawing/grounds.js";
import { BORDER, cellOf, sizeOf, squareAt } from "../../drawing/layout.js";
import { drawLinks } from "../../drawing/links.js";
import { picture } from "../../drawing/paint.js";
import { squareName, wayFrom } from "../../text/narration.js";
import { ARROWS } from "../shared/arrows.js";
import { closest, fill, h } from "../shared/dom.js";
import { runsOf } from "./fields.js";
import { faceOf } from "./pictures.js";

/** @param {Studio} studio */
export function createBoard(studio) {
  const { shop, kit, words } = studio;
  const [cloth, links] = [
    h("div", { class: "studio-layer" }),
    h("div", { class: "studio-layer studio-links" }),
  ];
  const grid = h("div", {
    class: "studio-grid",
    role: "group",
    "aria-label": words.t("studio.board"),
  });
  const frame = h("div", { class: "studio-board", dir: "ltr" }, cloth, grid, links);
  const faults = h("div", { class: "studio-faults", role: "status" });
  /** @type {Map<number, HTMLElement>} */
  const cells = new Map();
  /** @type {WeakMap<Element, string>} Only what has changed is drawn again, so typing stays quick. */
  const drawn = new WeakMap();
  /** @type {(element: Element, ...what: unknown[]) => boolean} */
  const isStale = (element, ...what) => {
    const [before, now] = [drawn.get(element), JSON.stringify(what)];
    drawn.set(element, now);
    return before !== now;
  };
  let stop = 1;
  let { board } = tableOf(shop.draft, kit);

  function lay() {
    const { width, height, columns } = sizeOf(board);
    for (const [name, value] of Object.entries({ width, height, columns, border: BORDER })) {
      frame.style.setProperty(`--${name}`, String(value));
    }
    cloth.innerHTML = picture(width, height, drawBorder(board) + drawGrounds(board));
    cells.clear();
    for (let square = 1; square <= board.squares; square++) {
      const [column, row] = cellOf(board, square);
      const cell = h("button", { type: "button", "data-edit": square });
      cell.style.gridArea = `${row + 1} / ${column + 1}`;
      cells.set(square, cell);
    }
    fill(grid, [...cells.values()]);
  }

  /** @param {Draft} draft */
  function showLinks(draft) {
    const { board } = tableOf(draft, kit);
    const { width, height } = sizeOf(board);
    if (!isStale(links, board.squares, board.columns, board.ladders, board.snakes)) return;
    links.innerHTML = picture(width, height, drawLinks(board, "snakes", false));
  }

  function render() {
    const { draft } = shop;
    const table = tableOf(draft, kit);
    board = table.board;
    if (isStale(frame, board.squares, board.columns)) lay();
    showLinks(draft);
    stop = Math.min(studio.square || stop, board.squares);
    for (const [square, cell] of cells) {
      const row = draft.rows[square] ?? {};
      cell.tabIndex = square === stop ? 0 : -1;
      cell.setAttribute("aria-expanded", String(square === studio.square));
      cell.toggleAttribute(
        "data-fault",
        studio.faults.some(({ squares }) => squares.includes(square)),
      );
      cell.toggleAttribute(
        "data-stuck",
        studio.faults.some(({ blamed }) => blamed?.includes(square)),
      );
      if (!isStale(cell, row.title, row.to, row.picture, row.emoji, isQuiz(row), draft.lang)) {
        continue;
      }
      const told = [
        squareName(words, table, square),
        wayFrom(words, table, square),
        isQuiz(row) && words.t("studio.column-question"),
      ];
      cell.setAttribute("aria-label", told.filter(Boolean).join(", "));
      fill(
        cell,
        faceOf(studio, row),
        h("b", {}, words.number(square)),
        isQuiz(row) && h("i", {}, "?"),
        row.title &&
          h("span", { class: "studio-caption", lang: draft.lang, dir: "auto" }, row.title),
      );
    }
    if (!isStale(faults, studio.faults)) return;
    fill(
      faults,
      studio.faults.map(({ key, squares }) =>
        h("p", {}, words.t(key, { squares: runsOf(studio, squares) }))
      ),
    );
  }

  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const { columns, rows } = sizeOf(board);
    const cell = [((clientX - left) / width) * columns, ((clientY - top) / height) * rows];
    return squareAt(board, [Math.floor(cell[0]), Math.floor(cell[1])]);
  }

  /** @type {{from: number, moved: boolean} | null} */
  let drag = null;
  let dropped = false;
  /** @param {PointerEvent} event */
  const proposed = (event) =>
    drag ? dragged(shop.draft, drag.from, squareUnder(event) ?? drag.from) : shop.draft;
  grid.addEventListener("pointerdown", (event) => {
    const from = event.isPrimary && !event.button && squareUnder(event);
    drag = from ? { from, moved: false } : null;
    dropped = false;
  });
  grid.addEventListener("pointermove", (event) => {
    if (!drag || !event.buttons || !(drag.moved ||= squareUnder(event) !== drag.from)) return;
    grid.setPointerCapture(event.pointerId);
    showLinks(proposed(event));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    grid.addEventListener(type, (event) => {
      if (type === "pointerup" && drag?.moved) shop.edit(proposed(event));
      dropped = Boolean(drag?.moved);
      drag = null;
      showLinks(shop.draft);
    });
  }
  grid.addEventListener("click", (event) => {
    const square = Number(closest(event, "[data-edit]")?.dataset.edit);
    if (square && !(dropped && event.detail)) studio.open(square);
  });
  grid.addEventListener("keydown", (event) => {
    const [by, from] = [ARROWS[event.key], Number(closest(event, "[data-edit]")?.dataset.edit)];
    if (!by || !from) return;
    event.preventDefault();
    const [column, row] = cellOf(board, from);
    focus(squareAt(board, [column + by[0], row + by[1]]) ?? from);
  });

  /** @param {number} square */
  function focus(square) {
    stop = square;
    for (const [each, cell] of cells) cell.tabIndex = each === square ? 0 : -1;
    cells.get(square)?.focus();
  }

  studio.changed.on(render);
  return { frame, faults, focus };
}
