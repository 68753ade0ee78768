// This copy's own corner of the browser's storage.

import { Store } from "../app/stored/store.js";
import { hashOf } from "../app/stored/values.js";
import { arriving, guest, onTrial } from "./guest.js";

export const TRIAL_PREFIX = "moksha-trial:";

/** Several copies may share one origin, so keys begin with the page's own path. */
export function ownPath() {
  return location.pathname.replace(/index\.html$/i, "");
}

/** A game from a link, or on trial, is kept for the tab alone, apart from the reader's own. */
export function openStore() {
  if (onTrial) return new Store(() => sessionStorage, TRIAL_PREFIX);
  if (guest || arriving) {
    return new Store(() => sessionStorage, `moksha-visit:${hashOf(guest?.fragment ?? "")}:`);
  }
  return new Store(() => localStorage, `moksha:${ownPath()}:`);
}
