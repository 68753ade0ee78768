// Counting out a move: the token takes each step only when its square is tapped.
// The throw is settled and saved beforehand, so a count that is broken off loses nothing.

/** @import { Page } from "../page.js" */
/** @import { createTokens } from "../board/tokens.js" */
import { Signal } from "../../app/signal.js";
import { boardInView } from "../../drawing/in-view.js";
import { cellOf, onCloth, sizeOf } from "../../drawing/layout.js";
import { button, byId, h } from "../shared/dom.js";
import { animate } from "../shared/motion.js";

const NUDGE = [{ scale: 1 }, { scale: 1.35 }, { scale: 1 }];

/**
 * @param {Page} page
 * @param {ReturnType<typeof createTokens>} tokens
 */
export function mountCounting(page, tokens) {
  const { controller, preferences, reader } = page;
  /** A count has begun, moved on or ended. */
  const changed = new Signal();
  const numeral = h("span");
  const target = h(
    "button",
    { type: "button", class: "count-target", "data-action": "count" },
    numeral,
  );
  // It covers the board, so that a finger that misses opens no card.
  const cover = h("div", { class: "count-cover" }, target);
  const asking = h("strong");
  const skip = button({ "data-action": "skip-count" }, finish);
  const prompt = h("div", { class: "count-prompt" }, asking, skip);
  /** @type {number[]} The squares of the move; empty unless it is being counted. */
  let path = [];
  // A quick finger may run ahead of the token.
  let [tapped, walked] = [0, 0];
  let letWalk = () => {};
  let lastTap = [NaN, NaN];

  function render() {
    if (!cover.isConnected) return;
    const { words } = page;
    const board = boardInView(controller.session);
    const { width, height } = sizeOf(board);
    const square = path[tapped];
    const [column, row] = cellOf(board, square);
    const [x, y] = onCloth([column + 0.5, row + 0.5]);
    target.style.left = `${(100 * x) / width}%`;
    target.style.top = `${(100 * y) / height}%`;
    const values = { step: tapped + 1, steps: path.length, square };
    target.setAttribute("aria-label", words.t("modes.count-step", values));
    numeral.textContent = words.number(tapped + 1);
    asking.textContent = words.t("modes.count-prompt", values);
    skip.textContent = words.t("modes.count-skip");
    changed.send();
  }

  function begin() {
    reader.close();
    byId("board").append(cover);
    byId("dock").prepend(prompt);
    render();
    target.focus();
  }

  function step() {
    tapped += 1;
    if (tapped >= path.length) return finish();
    letWalk();
    render();
    page.announce(target.getAttribute("aria-label") ?? "");
  }

  function finish() {
    path = [];
    letWalk();
    if (!cover.isConnected) return;
    const focused = [cover, prompt].some((part) => part.contains(document.activeElement));
    cover.remove();
    prompt.remove();
    if (focused) byId("dock").querySelector("button")?.focus({ preventScroll: true });
    changed.send();
  }

  controller.acted.on((events) => {
    const walk = events.find((event) => event.type === "walked");
    const wanted = walk && preferences.get("countOut") && !controller.instant &&
      !controller.session.table.setup.players[walk.player].computer;
    path = wanted ? walk.path : [];
    tapped = walked = 0;
    lastTap = [NaN, NaN];
  });
  tokens.stepping.on(() => {
    if (!path.length || walked++ < tapped) return;
    if (!cover.isConnected) begin();
    return new Promise((resolve) => letWalk = () => resolve(undefined));
  });
  target.addEventListener("click", ({ detail, clientX, clientY }) => {
    // The target is wider than a square, so the next one also lies under a finger that has not moved.
    const moved = Math.hypot(clientX - lastTap[0], clientY - lastTap[1]);
    if (detail && moved < cover.offsetWidth / sizeOf(boardInView(controller.session)).columns / 3) {
      return;
    }
    lastTap = [clientX, clientY];
    step();
  });
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  cover.addEventListener("click", (event) => {
    if (event.target === cover) animate(controller, numeral, NUDGE, 300);
  });
  target.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape") finish();
  });
  controller.started.on(finish);
  preferences.watch(["countOut"], finish);
  preferences.watch(["lang"], render);
  return { changed, step, underWay: () => cover.isConnected };
}
