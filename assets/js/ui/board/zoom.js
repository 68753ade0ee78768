// Zooming the board by pinch, wheel, key or button. Zoomed in, it is dragged, and follows the token.

/** @import { Page } from "../page.js" */
/** @import { Point } from "../../drawing/paint.js" */
import { Signal } from "../../app/signal.js";
import { boardInView } from "../../drawing/in-view.js";
import { cellOf, onCloth, sizeOf } from "../../drawing/layout.js";
import { byId, closest, isTyping } from "../shared/dom.js";

const MOST = 4;
const STEP = 1.5;
const TAP_SLOP = 8;

/** @param {Page} page */
export function createZoom({ controller, reader, preferences }) {
  const [frame, board, toggle] = ["board-frame", "board", "zoom"].map(byId);
  const changed = new Signal();
  let zoom = 1;
  /** @type {Point} The middle of what is seen, in parts of the board's width and height. */
  let middle = [0.5, 0.5];
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let travelled = 0;

  /**
   * @param {number} wanted
   * @param {Point} [around]
   */
  function set(wanted, around = middle) {
    const before = zoom;
    zoom = Math.min(MOST, Math.max(1, wanted));
    const edge = 0.5 / zoom;
    middle = /** @type {Point} */ (around.map((at) => Math.min(1 - edge, Math.max(edge, at))));
    board.style.scale = zoom > 1 ? String(zoom) : "";
    board.style.translate = zoom > 1
      ? `${100 * zoom * (0.5 - middle[0])}% ${100 * (0.5 - zoom * middle[1])}%`
      : "";
    frame.toggleAttribute("data-zoomed", zoom > 1);
    toggle.setAttribute("aria-pressed", String(zoom > 1));
    if (zoom !== before) changed.send();
  }

  /**
   * Keeps the point that is under the fingers there.
   * @param {number} factor
   * @param {Point} point on the screen
   * @param {Point} [moved] since the last time, in pixels
   */
  function zoomAt(factor, point, moved = [0, 0]) {
    const box = frame.getBoundingClientRect();
    const size = [board.offsetWidth, board.offsetHeight];
    const centre = [box.x + box.width / 2, box.y + box.height / 2];
    const next = Math.min(MOST, Math.max(1, zoom * factor));
    const around = middle.map((at, axis) => {
      const off = (point[axis] - centre[axis]) / size[axis];
      return at + (off - moved[axis] / size[axis]) / zoom - off / next;
    });
    frame.dataset.handled = "";
    set(next, /** @type {Point} */ (around));
  }

  /**
   * @param {number} square
   * @param {number} [wanted]
   */
  function centre(square, wanted = zoom) {
    if (wanted === 1 && zoom === 1) return;
    const shown = boardInView(controller.session);
    const { width, height } = sizeOf(shown);
    const [x, y] = onCloth(/** @type {Point} */ (cellOf(shown, square).map((at) => at + 0.5)));
    delete frame.dataset.handled;
    set(wanted, [x / width, y / height]);
  }

  const own = () => controller.session.state.players[controller.session.state.current].square;

  /** @param {PointerEvent} event */
  function drag({ pointerId, clientX, clientY }) {
    const was = fingers.get(pointerId);
    if (!was) return;
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    const [dx, dy] = [clientX - was[0], clientY - was[1]];
    fingers.set(pointerId, [clientX, clientY]);
    if (!other && zoom === 1) return;
    travelled += Math.hypot(dx, dy);
    if (!other) return zoomAt(1, was, [dx, dy]);
    const factor = Math.hypot(clientX - other[0], clientY - other[1]) /
      (Math.hypot(was[0] - other[0], was[1] - other[1]) || 1);
    zoomAt(factor, [(clientX + other[0]) / 2, (clientY + other[1]) / 2], [dx / 2, dy / 2]);
  }

  frame.addEventListener("pointerdown", ({ pointerId, clientX, clientY, isPrimary }) => {
    if (isPrimary) travelled = 0;
    fingers.set(pointerId, [clientX, clientY]);
  });
  addEventListener("pointermove", drag);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
  // The end of a drag is no tap on a square.
  frame.addEventListener("click", (event) => {
    if (travelled > TAP_SLOP && event.detail) event.stopImmediatePropagation();
  }, { capture: true });
  frame.addEventListener("wheel", (event) => {
    if (zoom === 1 && event.deltaY >= 0) return;
    event.preventDefault();
    zoomAt(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 150), [
      event.clientX,
      event.clientY,
    ]);
  }, { passive: false });
  frame.addEventListener("focusin", (event) => {
    const square = closest(event, "[data-square]:focus-visible")?.dataset.square;
    if (square) centre(Number(square));
  });
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const wanted = { "+": zoom * STEP, "=": zoom * STEP, "-": zoom / STEP, 0: 1 }[event.key];
    if (!wanted || closest(event, "dialog") || !preferences.get("shortcuts")) return;
    if (zoom === 1) centre(own(), wanted);
    else set(wanted);
  });
  toggle.addEventListener("click", () => centre(own(), zoom > 1 ? 1 : STEP ** 2));
  controller.showing.on((event) => {
    if (event.type === "walked") centre(event.path[event.path.length - 1]);
    if (event.type === "climbed" || event.type === "slid") centre(event.to);
  });
  controller.started.on(() => set(1));
  // Above a card on a phone, the whole board stays in view.
  reader.turned.on(() => {
    if (
      reader.leaf && reader.reason === "asked" &&
      getComputedStyle(byId("card")).position === "fixed"
    ) set(1);
  });
  return changed;
}
