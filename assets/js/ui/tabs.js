// The two tabs beside the board: the moves and the Codex.

import { byId } from "./shared/dom.js";

/** @param {() => void} onSwitch */
export function mountTabs(onSwitch) {
  const tabs = [byId("tab-moves"), byId("tab-codex")];

  /** @param {HTMLElement} chosen */
  function choose(chosen) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
    }
    chosen.focus();
    onSwitch();
  }

  tabs.forEach((tab, at) => {
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", (event) => {
      if ((event.key !== "ArrowLeft" && event.key !== "ArrowRight") || tabs[1 - at].hidden) return;
      event.preventDefault();
      choose(tabs[1 - at]);
    });
  });
}
