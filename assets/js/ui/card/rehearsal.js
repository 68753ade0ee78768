// A first card costs three times as much as later ones, in parsing, fonts and cold code. So one is
// made out of sight, a step at a time, while the player is still looking at the board.

/** @import { Page } from "../page.js" */
import { summon } from "../../platform/gallery.js";
import { breathe } from "../../platform/loading.js";
import { fill } from "../shared/dom.js";

/**
 * @param {Page} page
 * @param {HTMLElement} card
 * @param {HTMLElement[]} parts all that an open card holds
 * @param {() => void} draw fills them with a card
 */
export async function rehearse(page, card, parts, draw) {
  const steps = [
    () => page.book(),
    () => Object.keys(page.book()?.codex ?? {}).forEach((id) => summon(`seal-${id}`)),
    draw,
    () => {
      fill(card, parts);
      card.hidden = false;
      card.offsetHeight;
      card.hidden = true;
      fill(card);
    },
  ];
  for (const step of steps) {
    await breathe();
    // The classroom lays its cards out in pages, and would show its guide to this one.
    if (!card.hidden || page.preferences.get("mode") === "classroom") return;
    step();
  }
}
