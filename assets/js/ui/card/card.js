// The open card: its frame, its own language and Roll, and where the focus goes.

/** @import { Page } from "../page.js" */
/** @import { Language } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Child } from "../shared/dom.js" */
import { createControls } from "../shared/controls.js";
import {
  button,
  byId,
  closest,
  fill,
  h,
  isTyping,
  refill,
  setLanguage,
  stepOf,
  symbol,
} from "../shared/dom.js";
import { animate } from "../shared/motion.js";
import { entryFolio } from "./entry.js";
import { squareFolio } from "./folio.js";
import { createHead } from "./head.js";
import { createSheet } from "./sheet.js";

const TURNING = [{ opacity: 0, transform: "translateY(12px)" }, {}];

/**
 * What a leaf puts in the frame.
 * @typedef {object} Folio
 * @property {Node | string} badge
 * @property {string[]} heading one or two short lines
 * @property {Child[]} leaves
 */

/**
 * @param {Page} page
 * @param {(page: Page, words: Words) => Child[]} endingLeaves what goes above a square's story
 */
export function mountCard(page, endingLeaves) {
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
  const turners = [-1, 1].map((by) =>
    button(
      { class: "icon-button turner", "data-action": by < 0 ? "previous" : "next" },
      () => reader.turnLeaf(by),
      symbol("icon onward", by < 0 ? "i-previous" : "i-next"),
    )
  );
  const leaves = h("div", { class: "folio-leaves" }, body, turners);
  const foot = h("div", { class: "leaf folio-foot" }, createControls(page));
  const dock = byId("dock");
  const sheet = createSheet(page, element, head.element);
  /** @type {Language | null} The card's own language, until it closes. */
  let language = null;
  /** @type {Element | null} */
  let opener = null;
  /** Where the reader was on the card from which the Codex was opened. */
  let place = { card: "", top: 0 };

  function render(turned = false) {
    const { leaf } = reader;
    if (!leaf) return;
    element.dataset.leaf = leaf.id;
    const words = page.words.in(language ?? page.words.chosen);
    const folio = (leaf.kind === "card" ? squareFolio : entryFolio)(page, words, leaf.id, render);
    setLanguage(body, words.lang);
    head.show(folio, words);
    refill(body, body, leaf.kind === "card" ? endingLeaves(page, words) : [], folio.leaves);
    turners.forEach((turner, at) => {
      turner.setAttribute("aria-label", page.words.t(at ? "card.next" : "card.previous"));
      turner.setAttribute("aria-disabled", String(!reader.neighbour(at ? 1 : -1)));
    });
    page.leavesDrawn.send({ body, words, turned });
    // A bare "#…" out of sight passes for a skip link, and these lead to no part of this page.
    for (const link of body.querySelectorAll("a")) link.setAttribute("href", link.href);
  }

  /** A card that would cover the dock takes it for its foot. The style sheet says when. */
  function seatDock() {
    const takes = !element.hidden &&
      getComputedStyle(element).getPropertyValue("--takes-dock").trim() === "1";
    const focused = dock.contains(document.activeElement) && document.activeElement;
    if (takes && dock.parentNode !== element) element.append(dock);
    if (!takes && dock.parentNode === element) element.after(dock);
    if (takes || element.hidden) foot.remove();
    else if (!foot.parentNode) element.append(foot);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  function open() {
    const opening = element.hidden;
    const { leaf } = reader;
    if (leaf?.kind === "entry" && element.dataset.kind === "card") {
      place = { card: element.dataset.leaf ?? "", top: body.scrollTop };
    }
    const returning = !opening && element.dataset.kind === "entry" && leaf?.id === place.card;
    if (opening) {
      opener = document.activeElement;
      fill(element, sheet.grip, head.element, leaves);
      element.hidden = false;
      seatDock();
    }
    sheet.open();
    document.documentElement.dataset.reading = "";
    element.dataset.kind = leaf?.kind;
    render(true);
    body.scrollTop = returning ? place.top : 0;
    if (!opening) animate(controller, body, TURNING, 180, "ease-out");
    placeFocus();
  }

  function placeFocus() {
    if (element.contains(document.activeElement) && !dock.contains(document.activeElement)) {
      if (reader.reason === "asked") page.announce(byId("card-title").textContent ?? "");
    } else if (reader.reason === "asked") {
      body.focus({ preventScroll: true });
    } else if (!canFocus(document.activeElement)) {
      focusControls(dock);
    }
  }

  function close() {
    const { activeElement } = document;
    const focused = !dock.contains(activeElement) &&
      (element.contains(activeElement) || activeElement === document.body);
    element.hidden = true;
    seatDock();
    fill(element);
    delete document.documentElement.dataset.reading;
    sheet.close();
    language = null;
    if (!focused) return;
    if (canFocus(opener)) opener.focus({ preventScroll: true });
    else focusControls(dock);
  }

  for (const type of ["pointerdown", "wheel", "keydown"]) {
    element.addEventListener(type, () => reader.keep(), { passive: true });
  }
  body.addEventListener("focusin", () => reader.keep());
  document.addEventListener("keydown", (event) => {
    if (!reader.leaf || event.defaultPrevented || closest(event, "dialog")) return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "Escape" && !event.isComposing) reader.close();
    if (!stepOf(event) || isTyping(event)) return;
    event.preventDefault();
    reader.turnLeaf(stepOf(event));
  });
  reader.turned.on(() => reader.leaf ? open() : close());
  reader.marked.on(() => reader.moment === null && render());
  for (const signal of [preferences.changed, sheet.resized]) signal.on(seatDock);
  preferences.watch(["lang"], () => language = null);
  preferences.watch(["lang", "depth", "both", "mode", "romanised", "glossary"], () => render());
  for (const part of ["book", "pictures"]) page.arrival(part).then(() => render());
  return { sheet };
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
  /** @type {HTMLElement | null} */ (within.querySelector(".roll:not([hidden]), [data-offer]"))
    ?.focus({
      preventScroll: true,
    });
}
