// Asks the browser to keep what is saved, and says so where it may not.

/** @import { Page } from "../page.js" */
import { iosMode } from "../../platform/device.js";

/** @param {Page} page */
export function askToBeKept(page) {
  const { archive, controller, preferences } = page;
  // An app on the Home Screen starts with storage of its own.
  if (iosMode() === "installed" && !archive.ids().length) {
    page.notify({ key: "device.installed-empty" });
  }
  // Firefox puts this to the player, so it waits until there is a life to keep.
  const stop = controller.rested.on(async (events) => {
    if (!events.some(({ type }) => type === "ended")) return;
    stop();
    const kept = await navigator.storage?.persist?.().catch(() => false);
    if (kept || iosMode() !== "browser" || preferences.get("toldOfClearing")) return;
    preferences.set("toldOfClearing", true);
    page.notify({ key: "device.may-be-cleared" });
  });
}
