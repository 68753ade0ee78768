// The open card: its frame, its own language and Roll, and where the focus goes.

/** @import { Page } from "../page.js" */
/** @import { Leaf } from "../../app/address.js" */
/** @import { Language } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { Signal } from "../../app/signal.js";
import { soon } from "../../platform/loading.js";
import { computersNews, turnLine } from "../../text/narration.js";
import { createControls } from "../shared/controls.js";
import {
  button,
  byId,
  byScript,
  closest,
  fill,
  h,
  isTyping,
  refill,
  symbol,
} from "../shared/dom.js";
import { animate, oncePainted } from "../shared/motion.js";
import { entryFolio } from "./entry.js";
import { squareFolio } from "./folio.js";
import { createHead } from "./head.js";
import { createPacing } from "./pacing.js";
import { rehearse } from "./rehearsal.js";
import { createSheet } from "./sheet.js";

const TURNING = [{ opacity: 0, transform: "translateY(12px)" }, {}];

/**
 * What a leaf puts in the frame.
 * @typedef {object} Folio
 * @property {Node | string} badge
 * @property {string[]} heading one or two short lines
 * @property {import("../shared/dom.js").Child[]} leaves
 */

/** @param {Page} page */
export function mountCard(page) {
  const { controller, reader, preferences } = page;
  const element = byId("card");
  const head = createHead(page, (lang) => {
    language = lang;
    render();
  });
  const body = h("div", {
    id: "card-text",
    class: "folio-body",
    tabindex: 0,
    role: "group",
    "aria-labelledby": "card-title",
  });
  const news = h("p", { class: "card-news" });
  const turners = [-1, 1].map((by) =>
    button(
      { class: "icon-button", "data-action": by < 0 ? "previous" : "next" },
      () => turn(by),
      symbol("icon", by < 0 ? "i-previous" : "i-next"),
    )
  );
  const controls = createControls(page, true);
  const foot = h("div", { class: "leaf folio-foot" }, news, turners[0], controls, turners[1]);
  const sheet = createSheet(page, element, head.element);
  const pacing = createPacing(page, body);
  const parts = [sheet.grip, head.element, body, foot];
  /** @type {Signal<{body: HTMLElement, words: Words, turned: boolean}>} The leaves were drawn. */
  const rendered = new Signal();
  /** @type {Language | null} The card's own language, until it closes. */
  let language = null;
  /** @type {Element | null} */
  let opener = null;
  /** @type {string[]} Kept from the last rest, so as not to give away a move being shown. */
  let computersMoves = [];
  let turning = false;

  const cardWords = () => page.words.in(language ?? page.words.lang);

  /**
   * @param {Leaf} leaf
   * @param {boolean} turned
   */
  function draw(leaf, turned) {
    const words = cardWords();
    const folio = (leaf.kind === "card" ? squareFolio : entryFolio)(page, words, leaf.id, render);
    if (body.lang !== words.lang) body.lang = words.lang;
    head.show(folio, words);
    refill(body, body, folio.leaves);
    turners.forEach((turner, at) => {
      turner.setAttribute("aria-label", page.words.t(at ? "card.next" : "card.previous"));
      turner.setAttribute("aria-disabled", String(!reader.neighbour(at ? 1 : -1)));
    });
    renderNews();
    rendered.send({ body, words, turned });
    // A bare "#…" out of sight passes for a skip link, and these lead to no part of this page.
    for (const link of body.querySelectorAll("a")) link.setAttribute("href", link.href);
  }

  function render(turned = false) {
    if (!reader.leaf) return;
    element.dataset.leaf = reader.leaf.id;
    draw(reader.leaf, turned);
  }

  function renderNews() {
    const { session, moving } = controller;
    const whose = turnLine(page.words, session, moving ?? undefined);
    news.toggleAttribute("hidden", session.state.players.length === 1);
    if (moving === null) computersMoves = computersNews(page.words, session);
    const moves = computersMoves.map((line) => ` · ${line}`).join("");
    fill(news, h("strong", {}, byScript(whose)), byScript(moves));
  }

  /**
   * A frame follows straight on a press, and would have the whole leaf to lay out and paint. After
   * that frame, the drawing, the layout and the painting can each have a task.
   * @param {number} by
   */
  function turn(by) {
    turning = true;
    reader.turnLeaf(by);
    turning = false;
  }

  function follow() {
    if (!reader.leaf) close();
    else if (turning) oncePainted(controller, () => reader.leaf && open());
    else open();
  }

  function open() {
    const opening = element.hidden;
    // All measuring comes before any change, so that the page is laid out only once.
    if (opening) {
      opener = document.activeElement;
      sheet.open();
      fill(element, parts);
      element.hidden = false;
      document.documentElement.dataset.reading = "";
      pacing.showTopFirst();
    } else {
      body.scrollTop = 0;
    }
    render(true);
    if (!opening) {
      animate(controller, body, TURNING, 180, "ease-out");
      pacing.layOutSoon();
    }
    if (reader.reason === "asked" || controller.instant) return placeFocus();
    // Nobody waits on a landing's card, and placing the focus would lay all of it out at once.
    if (opening) pacing.layOutFrameSoon();
    soon(() => reader.leaf && placeFocus());
  }

  function placeFocus() {
    if (element.contains(document.activeElement)) {
      if (reader.reason === "asked") page.announce(byId("card-title").textContent ?? "");
    } else if (reader.reason === "asked") {
      body.focus({ preventScroll: true });
    } else if (!canFocus(document.activeElement)) {
      focusControls(controls);
    }
  }

  function close() {
    const { activeElement } = document;
    const focused = element.contains(activeElement) || activeElement === document.body;
    element.hidden = true;
    // Emptied, so that its Roll is not a second one in the page while it is closed.
    fill(element);
    delete document.documentElement.dataset.reading;
    sheet.close();
    language = null;
    if (!focused) return;
    if (canFocus(opener)) opener.focus();
    else focusControls(byId("dock"));
  }

  for (const type of ["pointerdown", "wheel", "keydown"]) {
    element.addEventListener(type, () => reader.keep(), { passive: true });
  }
  body.addEventListener("focusin", () => reader.keep());
  document.addEventListener("keydown", (event) => {
    if (!reader.leaf || event.defaultPrevented || isTyping(event) || closest(event, "dialog")) {
      return;
    }
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "Escape") reader.close();
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    turn(event.key === "ArrowLeft" ? -1 : 1);
  });
  reader.turned.on(follow);
  controller.changed.on(renderNews);
  controller.started.on(() => computersMoves = []);
  preferences.watch(["lang"], () => language = null);
  preferences.watch(["lang", "depth", "both", "mode", "romanised", "glossary"], () => render());
  for (const part of ["book", "pictures"]) page.arrival(part).then(() => render());
  page.arrival("pictures").then(() =>
    rehearse(page, element, parts, () => draw({ kind: "card", id: "1" }, false))
  );
  return { sheet, rendered };
}

/**
 * @param {Element | null} element
 * @returns {element is HTMLElement}
 */
function canFocus(element) {
  return element instanceof HTMLElement && element !== document.body &&
    element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

/** @param {HTMLElement} within */
function focusControls(within) {
  /** @type {HTMLElement | null} */ (within.querySelector("button:not([hidden])"))?.focus({
    preventScroll: true,
  });
}
