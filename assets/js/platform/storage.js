// This copy's own corner of the browser's storage.

import { Store } from "../app/store.js";

/** Several copies may share one origin, so keys begin with the page's own path. */
export function openStore() {
  const path = location.pathname.replace(/index\.html$/i, "");
  return new Store(() => localStorage, `moksha:${path}:`);
}
