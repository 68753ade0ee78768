// Spreads the laying out of a card over several tasks, so that none holds up a cheap phone.

/** @import { Page } from "../page.js" */
import { afterPaint, soon } from "../../platform/loading.js";

/**
 * @param {Page} page
 * @param {HTMLElement} body the card's
 */
export function createPacing({ controller, reader, preferences }, body) {
  // The other views measure their cards as they draw them.
  const paced = () => !controller.instant && preferences.get("mode") === "usual";

  /** What lies below the story is out of sight, and can be laid out a frame later. */
  async function showTopFirst() {
    if (!paced()) return;
    body.classList.add("top-only");
    await afterPaint();
    body.classList.remove("top-only");
  }

  /** The heading and the foot, ahead of the leaves. */
  function layOutFrameSoon() {
    if (!paced()) return;
    soon(() => {
      body.hidden = true;
      body.offsetHeight;
      body.hidden = false;
    });
  }

  /** Leaves the next frame only the painting. */
  function layOutSoon() {
    if (reader.leaf && paced()) soon(() => body.offsetHeight);
  }

  // What follows a landing, such as the log, is written in another task than its card.
  controller.showing.on(({ type }) => {
    if (type === "landed" && paced()) return new Promise((resolve) => soon(() => resolve(null)));
  });
  controller.rested.on(layOutSoon);
  return { showTopFirst, layOutFrameSoon, layOutSoon };
}
