// A first card costs three times as much as later ones, in parsing, fonts and cold code. So one is
// made out of sight, a step at a time, while the player is still looking at the board.

/** @import { Page } from "../page.js" */
import { imageOf } from "../../platform/gallery.js";
import { breathe } from "../../platform/loading.js";
import { h } from "../shared/dom.js";
import { squareFolio } from "./folio.js";

/**
 * @param {Page} page
 * @param {HTMLElement} card
 */
export async function rehearse(page, card) {
  const stage = h("div", { class: "rehearsal folio-body", "aria-hidden": "true" });
  const steps = [
    () => page.book(),
    () => imageOf("arch"),
    () => stage.append(h("div", {}, squareFolio(page, page.words, "1", () => {}).leaves)),
    () => {
      card.after(stage);
      stage.offsetHeight;
      stage.remove();
    },
  ];
  for (const step of steps) {
    await breathe();
    if (!card.hidden) return;
    step();
  }
}
