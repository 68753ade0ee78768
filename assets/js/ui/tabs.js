// The tabs beside the board: the games, the moves and the Codex.

/** @import { Page } from "./page.js" */
import { byId, stepOf } from "./shared/dom.js";

/**
 * @param {Page} page
 * @param {() => void} onSwitch
 */
export function mountTabs({ controller }, onSwitch) {
  const tabs = ["tab-shelf", "tab-moves", "tab-codex"].map(byId);
  const [shelf, moves] = tabs;

  /** @param {HTMLElement} chosen */
  function choose(chosen) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
    }
    onSwitch();
  }

  for (const tab of tabs) {
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", (event) => {
      const by = stepOf(event);
      if (!by) return;
      event.preventDefault();
      const shown = tabs.filter((each) => each.offsetParent);
      const next = shown[(shown.indexOf(tab) + by + shown.length) % shown.length];
      choose(next);
      next.focus();
    });
  }

  // The shelf is in plain sight until the first throw.
  function leaveShelf() {
    if (byId("shelf").hidden || !controller.session.actions.length) return;
    const focused = byId("shelf").contains(document.activeElement);
    choose(moves);
    if (focused) moves.focus({ preventScroll: true });
  }
  choose(shelf);
  leaveShelf();
  controller.started.on(leaveShelf);
  controller.acted.on(() => controller.session.actions.length === 1 && leaveShelf());
}
