// A modal dialog, drawn afresh each time it opens. The computers wait while one is up.

/** @import { Page } from "../page.js" */
/** @import { Child } from "./dom.js" */
import { Signal } from "../../app/signal.js";
import { button, closest, h, refill, symbol } from "./dom.js";

/**
 * @param {Page} page
 * @param {string} id
 * @param {() => {title: string, body: (Child | Child[])[]}} content
 */
export function createDialog(page, id, content) {
  const dialog = h("dialog", { id, "aria-labelledby": `${id}-title` });
  const heading = h("h2", { id: `${id}-title`, tabindex: -1, autofocus: true });
  const closer = button(
    { class: "icon-button", "data-action": "close-dialog" },
    () => dialog.close(),
    symbol("icon", "i-close"),
  );
  const body = h("div", {
    class: "dialog-body",
    tabindex: 0,
    role: "group",
    "aria-labelledby": heading.id,
  });
  dialog.append(h("div", { class: "dialog-head" }, heading, closer), body);

  const drawn = new Signal();

  function render() {
    const { title, body: parts } = content();
    heading.textContent = title;
    closer.setAttribute("aria-label", page.words.t("site.close"));
    // What is already in its place keeps the focus that is in it.
    if (parts.length !== 1 || parts[0] !== body.firstChild) refill(body, heading, ...parts);
    drawn.send();
  }

  let typed = false;
  function open() {
    if (dialog.open) return;
    typed = false;
    if (!dialog.isConnected) document.body.append(dialog);
    render();
    dialog.showModal();
    body.scrollTop = 0;
    page.reader.interrupt(true);
  }

  dialog.addEventListener("close", () => {
    page.reader.interrupt(document.querySelector("dialog[open]:not(#ending)") !== null);
  });
  // Only a press that begins on the backdrop closes it, not a selection dragged out of a field.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => onBackdrop = event.target === dialog && !typed);
  // Nor does a stray tap throw away what was typed.
  dialog.addEventListener("input", (event) => typed ||= closest(event, "form") !== null);
  dialog.addEventListener(
    "click",
    (event) => onBackdrop && event.target === dialog && dialog.close(),
  );
  const refresh = () => dialog.open && render();
  page.preferences.watch(["lang"], refresh);
  return { open, refresh, drawn, close: () => dialog.close() };
}
