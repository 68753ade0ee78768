// What a young child's view needs beyond its style sheet.

/** @import { Page } from "../page.js" */
import { byId } from "../shared/dom.js";
import { pause } from "../shared/motion.js";

const LOOK_AT_BOARD_MS = 700;

/**
 * @param {Page} page
 * @param {HTMLElement} grip of the card, on show only where the card is a sheet under the board
 */
export function mountChild({ controller, preferences, reader }, grip) {
  const forChild = () => preferences.get("mode") === "child";

  /** @param {boolean} raised */
  function setSheet(raised) {
    if (grip.offsetParent && grip.getAttribute("aria-expanded") !== String(raised)) grip.click();
  }

  // Large type leaves a lowered sheet no room for the story, so it rises once the move is seen.
  controller.rested.on(async (events) => {
    const { leaf, reason } = reader;
    const arrived = events.some(({ type }) => type === "landed" || type === "ended");
    if (!forChild() || !arrived || reason !== "landing") return;
    await pause(controller, LOOK_AT_BOARD_MS);
    if (reader.leaf === leaf && controller.moving === null) setSheet(true);
  });
  controller.acted.on(() => forChild() && setSheet(false));
  // The Codex is put away, so its tab must not be the one left showing.
  preferences.watch(["mode"], () => forChild() && byId("tab-moves").click());
}
