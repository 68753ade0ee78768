// What this device can and cannot do, as its makers' documentation has it.

import { guest, onTrial } from "./guest.js";

/** Safari on an iPhone or iPad alone says whether it is standing alone. */
export function iosMode() {
  const standalone = navigator.maxTouchPoints > 0 && Reflect.get(navigator, "standalone");
  if (navigator.maxTouchPoints === 0 || standalone === undefined) return null;
  return standalone ? "installed" : "browser";
}

export const isWebKit = () => navigator.vendor.startsWith("Apple");

/**
 * Where someone else can open this game. A page that Android opened as `content:` has no address
 * that can be opened again, even here.
 * @returns {URL | null} a `file:` one works only on this device
 */
export function addressToShare() {
  // The address would lead to this page's own games.
  if (guest || onTrial) return null;
  const own = new URL(location.pathname, location.href);
  const published = document.querySelector('meta[property="og:url"]')?.getAttribute("content");
  if (own.protocol.startsWith("http")) return own;
  return published ? new URL(published) : own.protocol === "file:" ? own : null;
}

/**
 * @param {number} [back] days before today, by this device's clock
 * @returns {string} such as 2027-01-15
 */
export function localDay(back = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back)).toISOString()
    .slice(0, 10);
}
