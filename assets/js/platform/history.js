// Keeps the address in step with the open card, using one history entry, so that Back closes it.

/** @import { Leaf } from "../app/address.js" */
/** @import { Reader } from "../app/reader.js" */
import { readFragment, writeFragment } from "../app/address.js";

// Safari refuses more than 100 changes of history in half a minute.
const GAP_MS = 320;
const OURS = "moksha-leaf";

/**
 * @param {Reader} reader
 * @param {(leaf: Leaf) => void} visit opens what an address names, if there is such a thing
 * @returns {(names: string[]) => void} drops parts of the query that no longer describe the page
 */
export function followHistory(reader, visit) {
  let goingBack = false;
  let resting = false;
  let query = location.search;
  const base = () => location.pathname + query;

  function rewrite() {
    change(() => history.replaceState(history.state, "", base() + location.hash));
  }

  function sync() {
    const wanted = reader.leaf ? writeFragment(reader.leaf) : "";
    const pushed = history.state === OURS;
    if (goingBack || (pushed ? wanted === location.hash : !wanted)) return;
    if (!wanted) {
      goingBack = true;
      history.back();
    } else if (!pushed) {
      change(() => history.pushState(OURS, "", base() + wanted));
    } else if (!resting) {
      change(() => history.replaceState(OURS, "", base() + wanted));
      resting = true;
      setTimeout(() => {
        resting = false;
        sync();
      }, GAP_MS);
    }
  }

  /** @param {boolean} overOurs whether the entry beneath this one is already an open card's */
  function arrive(overOurs) {
    const leaf = readFragment(location.hash);
    if (!leaf) return reader.close();
    // A link's own entry becomes the board's, so that Back from its card stays on the page.
    if (history.state !== OURS) {
      change(() => history.replaceState(null, "", base()));
      goingBack = overOurs;
      if (overOurs) history.back();
    }
    visit(leaf);
  }

  addEventListener("popstate", () => {
    // The entry beneath a card keeps the query that it was made with.
    if (location.search !== query) rewrite();
    if (!goingBack) return arrive(reader.leaf !== null);
    goingBack = false;
    sync();
  });
  reader.turned.on(sync);
  arrive(false);

  return (names) => {
    const parts = query.slice(1).split("&").filter((part) => !names.includes(part.split("=")[0]));
    query = parts.join("") ? `?${parts.join("&")}` : "";
    if (!goingBack && location.search !== query) rewrite();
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
