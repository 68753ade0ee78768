// The open card: its frame, its own language and Roll, and where the focus goes.

/** @import { Page } from "../page.js" */
/** @import { Language } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { Signal } from "../../app/signal.js";
import { afterPaint, soon } from "../../platform/loading.js";
import { computersNews, turnLine } from "../../text/narration.js";
import { LANGUAGE_NAMES } from "../../text/words.js";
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
import { animate } from "../shared/motion.js";
import { entryFolio } from "./entry.js";
import { squareFolio } from "./folio.js";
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
  const head = h("div", { class: "leaf folio-head" });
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
      () => reader.turnLeaf(by),
      symbol("icon", by < 0 ? "i-previous" : "i-next"),
    )
  );
  const controls = createControls(page, true);
  const foot = h("div", { class: "leaf folio-foot" }, news, turners[0], controls, turners[1]);
  const sheet = createSheet(page, element, head);
  /** @type {Signal<{body: HTMLElement, words: Words, turned: boolean}>} The leaves were drawn. */
  const rendered = new Signal();
  /** @type {Language | null} The card's own language, until it closes. */
  let language = null;
  /** @type {Element | null} */
  let opener = null;
  /** @type {string[]} Kept from the last rest, so as not to give away a move being shown. */
  let computersMoves = [];

  const cardWords = () => page.words.in(language ?? page.words.lang);

  /** @param {Language} lang */
  function languageButton(lang) {
    const pressed = String(lang === cardWords().lang);
    const choose = () => {
      language = lang;
      render();
    };
    const attributes = { lang, "aria-pressed": pressed, "data-key": lang, "data-card-lang": lang };
    return button(attributes, choose, LANGUAGE_NAMES[lang]);
  }

  function render(turned = false) {
    const { leaf } = reader;
    if (!leaf) return;
    const words = cardWords();
    const folio = (leaf.kind === "card" ? squareFolio : entryFolio)(page, words, leaf.id, render);
    head.lang = body.lang = words.lang;
    element.dataset.leaf = leaf.id;
    refill(
      head,
      body,
      h("span", { class: "medallion" }, folio.badge),
      h("p", { class: "whence" }, folio.heading.map((line) => h("span", {}, line, " "))),
      controller.session.table.game.languages.length > 1 && h(
        "div",
        { class: "toggle", role: "group", "aria-label": words.t("card.language") },
        languageButton("en"),
        languageButton("hi"),
      ),
      button(
        {
          class: "icon-button",
          "data-action": "close",
          "data-key": "close",
          "aria-label": words.t("card.close"),
        },
        () => reader.close(),
        symbol("icon", "i-close"),
      ),
    );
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

  function renderNews() {
    const { session, moving } = controller;
    const whose = turnLine(page.words, session, moving ?? undefined);
    news.hidden = session.state.players.length === 1;
    if (moving === null) computersMoves = computersNews(page.words, session);
    const moves = computersMoves.map((line) => ` · ${line}`).join("");
    fill(news, h("strong", {}, byScript(whose)), byScript(moves));
  }

  /** What lies below the story is out of sight, and can be laid out a frame later. */
  async function showTopFirst() {
    if (controller.instant || preferences.get("mode") !== "usual") return;
    body.classList.add("top-only");
    await afterPaint();
    body.classList.remove("top-only");
  }

  function open() {
    const opening = element.hidden;
    // All measuring comes before any change, so that the page is laid out only once.
    if (opening) {
      opener = document.activeElement;
      sheet.open();
      fill(element, sheet.grip, head, body, foot);
      element.hidden = false;
      document.documentElement.dataset.reading = "";
    } else {
      body.scrollTop = 0;
    }
    showTopFirst();
    render(true);
    if (!opening) animate(controller, body, TURNING, 180, "ease-out");
    // A landing's card is laid out in a task of its own, so that neither task is long.
    if (reader.reason === "asked" || controller.instant) placeFocus();
    else soon(() => reader.leaf && placeFocus());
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
    reader.turnLeaf(event.key === "ArrowLeft" ? -1 : 1);
  });
  reader.turned.on(() => (reader.leaf ? open() : close()));
  controller.changed.on(renderNews);
  controller.started.on(() => computersMoves = []);
  preferences.watch(["lang"], () => language = null);
  preferences.watch(["lang", "depth", "both", "mode", "romanised", "glossary"], () => render());
  for (const part of ["book", "pictures"]) page.arrival(part).then(() => render());
  page.arrival("pictures").then(() => rehearse(page, element));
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
