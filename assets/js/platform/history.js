// Keeps the address in step with the open card. A card has one history entry, and a Codex entry
// opened from it a second, so that Back returns to the card and then to the board.

/** @import { Leaf } from "../app/address.js" */
/** @import { Reader } from "../app/reader.js" */
import { readFragment, writeFragment } from "../app/address.js";
import { guest } from "./guest.js";

// Safari refuses more than 100 changes of history in half a minute, so a held key is paced.
// A few leaves in a row are not, or a quick Back or reload would keep an earlier one.
const GAP_MS = 400;
const UNPACED = 10;

/**
 * @param {Reader} reader
 * @param {(leaf: Leaf) => void} visit opens what an address names, if there is such a thing
 * @returns {(names: string[]) => void} drops parts of the query that no longer describe the page
 */
export function followHistory(reader, visit) {
  let goingBack = false;
  let restedAt = 0;
  let retry = 0;
  let query = location.search;
  const base = () => location.pathname + query;
  /** @param {string} fragment */
  const replace = (fragment) =>
    change(() =>
      history.replaceState(history.state, "", base() + (fragment || (guest?.fragment ?? "")))
    );

  function sync() {
    if (goingBack) return;
    const wanted = reader.trail.map(writeFragment);
    const depth = Number(history.state?.leaves ?? 0);
    const top = wanted.at(-1) ?? "";
    // Chrome's Back skips an entry that was left without a tap, and would then leave the game.
    const tapped = navigator.userActivation?.isActive ?? true;
    if (depth > wanted.length) {
      goingBack = true;
      history.go(wanted.length - depth);
    } else if (depth < wanted.length && tapped) {
      replace(wanted[depth - 1] ?? "");
      wanted.slice(depth).forEach((fragment, at) =>
        change(() => history.pushState({ leaves: depth + at + 1 }, "", base() + fragment))
      );
    } else if (top !== location.hash && (top || readFragment(location.hash))) {
      replacePaced(top);
    }
  }

  /** @param {string} fragment */
  function replacePaced(fragment) {
    const now = performance.now();
    clearTimeout(retry);
    if (restedAt - now < UNPACED * GAP_MS) {
      restedAt = Math.max(restedAt, now) + GAP_MS;
      replace(fragment);
    } else {
      retry = setTimeout(sync, GAP_MS);
    }
  }

  function arrive() {
    const leaf = readFragment(location.hash);
    if (leaf) visit(leaf);
    else reader.close();
  }

  // The card and the lists keep their own places.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    // The entry beneath a card keeps the query that it was made with.
    if (location.search !== query) replace(location.hash);
    if (!goingBack) return arrive();
    goingBack = false;
    sync();
  });
  for (const type of ["click", "keydown"]) addEventListener(type, () => reader.leaf && sync());
  if (readFragment(location.hash)) arrive();
  reader.addressed.on(sync);

  return (names) => {
    const parts = query.slice(1).split("&").filter((part) => !names.includes(part.split("=")[0]));
    query = parts.join("") ? `?${parts.join("&")}` : "";
    if (!goingBack && location.search !== query) replace(location.hash);
  };
}

/** @param {() => void} edit */
function change(edit) {
  try {
    edit();
  } catch {
    // A browser that refuses costs only the Back button; the card itself still works.
  }
}
