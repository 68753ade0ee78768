// The part of Settings about keeping the game: on this device, in a classroom, or on another.

/** @import { Page } from "../page.js" */
import { askToBeKept } from "./lasting.js";
import { createOffline } from "./offline.js";
import { createTransfer } from "./transfer.js";

/** @param {Page} page */
export function mountDevice(page) {
  askToBeKept(page);
  const sections = [createOffline(page), createTransfer(page)];
  return (/** @type {() => void} */ refresh) => sections.map((section) => section(refresh));
}
