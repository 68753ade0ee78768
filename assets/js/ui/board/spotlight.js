// Brings a snake or ladder forward, with its name, when it is pointed at, focused or landed on.

/** @import { Page } from "../page.js" */
/** @import { Falls } from "../../drawing/routes.js" */
import { boardInView } from "../../drawing/in-view.js";
import { cellOf, onCloth, sizeOf } from "../../drawing/layout.js";
import { drawLink } from "../../drawing/links.js";
import { picture } from "../../drawing/paint.js";
import { linkLine } from "../../text/narration.js";
import { closest, drawing, fill, h } from "../shared/dom.js";

/**
 * @param {Page} page
 * @param {HTMLElement} boardElement
 * @param {() => Falls} falls
 */
export function createSpotlight(page, boardElement, falls) {
  const { controller } = page;
  const element = h("div", { class: "layer spotlight", "aria-hidden": "true" });
  const wanted = { pointed: 0, focused: 0, landed: 0 };
  let shown = "";

  function render() {
    const { table } = controller.session;
    const board = boardInView(controller.session);
    const links = [...board.ladders, ...board.snakes];
    const [link] = [wanted.landed, wanted.pointed, wanted.focused].filter(Boolean).flatMap((
      square,
    ) => links.find(({ from }) => from === square) ?? links.find(({ to }) => to === square) ?? []);
    const key = link ? [link.from, board.id, falls(), page.words.lang].join() : "";
    if (key === shown) return;
    shown = key;
    boardElement.classList.toggle("spotlit", Boolean(link));
    if (!link) return fill(element);
    const { width, height, rows } = sizeOf(board);
    const [column, row] = cellOf(board, link.from);
    // The name goes on the side of its square that the snake or ladder does not.
    const below = link.to > link.from ? row < rows - 1 : row === 0;
    const [x, y] = onCloth([column + 0.5, row + Number(below)]);
    const name = h("span", { class: "link-name" }, linkLine(page.words, table, link.from));
    name.style.left = `${(100 * x) / width}%`;
    name.style.top = `${(100 * y) / height}%`;
    name.style.transform = `translate(${(-100 * x) / width}%, ${below ? 8 : -108}%)`;
    fill(element, drawing("", picture(width, height, drawLink(board, link, falls()))), name);
  }

  /**
   * @param {keyof typeof wanted} how
   * @param {string | number | undefined} square
   */
  function want(how, square) {
    if (wanted[how] === Number(square ?? 0)) return;
    wanted[how] = Number(square ?? 0);
    render();
  }

  boardElement.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch") {
      want("pointed", closest(event, "[data-square]")?.dataset.square);
    }
  });
  boardElement.addEventListener("pointerleave", () => want("pointed", 0));
  boardElement.addEventListener("focusin", (event) => {
    want("focused", closest(event, "[data-square]:focus-visible")?.dataset.square);
  });
  boardElement.addEventListener("focusout", () => want("focused", 0));
  controller.showing.on((event) => {
    if (event.type === "climbed" || event.type === "slid") want("landed", event.from);
  });
  controller.rested.on(() => want("landed", 0));
  controller.started.on(() =>
    Object.keys(wanted).forEach((how) => want(/** @type {"landed"} */ (how), 0))
  );
  page.preferences.watch(["lang", "snakes"], render);
  return element;
}
