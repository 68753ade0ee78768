// The way into the studio, whose script lies at the end of the page as text until it is wanted.

/** @import { Page } from "./page.js" */
import { arriving, guest, GUEST_FRAGMENT } from "../platform/guest.js";
import { h } from "./shared/dom.js";

const FRAGMENT = "#make";

/**
 * @param {Page} page
 * @returns {(() => void) | undefined} opens it, where there is one
 */
export function mountStudioDoor(page) {
  if (page.catalogue.handedOut) {
    if (location.hash === FRAGMENT) page.notify({ key: "shelf.handed-out" });
    return;
  }
  let loading = false;

  async function load() {
    if (loading) return;
    loading = true;
    const [styles, script] = await Promise.all(
      ["studio-styles", "studio-script"].map(page.arrival),
    );
    if (!styles || !script) return page.notify({ key: "shelf.no-studio" });
    document.head.append(h("style", {}, styles.textContent), h("script", {}, script.textContent));
  }

  function follow() {
    const { hash, pathname } = location;
    if (hash.toLowerCase() === FRAGMENT) guest ? location.assign(pathname + hash) : load();
    else if (hash.startsWith(GUEST_FRAGMENT) && hash !== (guest?.fragment ?? arriving)) {
      location.reload();
    }
  }

  const action = { key: "shelf.own-games", run: () => location.assign(location.pathname) };
  if (guest || arriving) page.notify({ key: guest ? "shelf.guest" : "shelf.guest-coming", action });
  if (arriving) load();
  addEventListener("hashchange", follow);
  follow();
  return () => {
    location.hash = FRAGMENT;
    follow();
  };
}
