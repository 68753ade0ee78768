// Notes to the player that stay until dismissed, and words for a screen reader alone.

/** @import { Notice } from "./page.js" */
/** @import { Words } from "../text/words.js" */
import { button, byId, byScript, h, refill, symbol } from "./shared/dom.js";

/** @param {() => Words} currentWords */
export function createNotices(currentWords) {
  /** @type {Notice[]} */
  let notices = [];

  function render() {
    const words = currentWords();
    refill(
      byId("notices"),
      byId("players-and-rules"),
      notices.map((notice) => {
        const { key, values, action } = notice;
        const dismiss = () => {
          notices = notices.filter((other) => other !== notice);
          render();
        };
        const act = () => {
          dismiss();
          action?.run();
        };
        return h(
          "div",
          { class: "notice", "data-notice": key },
          h("p", {}, words.t(key, values)),
          action && button({ class: "button" }, act, words.t(action.key)),
          button(
            { class: "icon-button", "aria-label": words.t("site.dismiss") },
            dismiss,
            symbol("icon", "i-close"),
          ),
        );
      }),
    );
  }

  /** @param {Notice} notice */
  function notify(notice) {
    notices = [...notices.filter(({ key }) => key !== notice.key), notice];
    render();
  }

  return { notify, render };
}

/**
 * Each saying is a new node, so that the same words twice are still spoken twice.
 * @param {string} text
 */
export function announce(text) {
  const region = byId("announcer");
  // Outside an open dialog it would not be heard.
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? byId("app");
  if (region.parentNode !== within) within.append(region);
  region.append(h("p", {}, byScript(text)));
  while (region.children.length > 3) region.firstElementChild?.remove();
}
