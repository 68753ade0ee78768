// The part of Settings about keeping the game: on this device, in a classroom, or on another.

/** @import { Saves } from "../../app/saves.js" */
/** @import { Page } from "../page.js" */
import { createOffline } from "./offline.js";
import { createTransfer } from "./transfer.js";

/**
 * @param {Page} page
 * @param {Saves} saves
 */
export function mountKeeping(page, saves) {
  const sections = [createOffline(page, saves), createTransfer(page, saves)];
  return (/** @type {() => void} */ refresh) => sections.map((section) => section(refresh));
}
