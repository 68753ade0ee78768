// Opens the game that a link carries.

/** @import { Host } from "./context.js" */
import { hashOf } from "../../app/stored/values.js";
import { isPhoto, Refusal, withRow } from "../../app/studio/draft.js";
import { faultsOf } from "../../app/studio/faults.js";
import { admit } from "../../platform/guest.js";
import { draftIn } from "../../platform/studio/link.js";
import { dataOf } from "./own-page.js";

/**
 * @param {Host} host
 * @param {string} fragment
 */
export async function openGuest(host, fragment) {
  try {
    const sent = await draftIn(fragment, host.kit.limits);
    const draft = Object.entries(sent.rows).reduce(
      (next, [square, { picture }]) =>
        isPhoto(picture) ? withRow(next, +square, { picture: undefined }) : next,
      sent,
    );
    if (faultsOf(draft, host.kit).length) throw new Refusal("studio.link-broken");
    const { core, book } = await dataOf(host, draft);
    admit(hashOf(fragment), { fragment, core, book });
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
    const { key, values } = error instanceof Refusal ? error : new Refusal("studio.link-blocked");
    document.querySelector('[data-notice="shelf.guest-coming"] .icon-button')?.dispatchEvent(
      new Event("click"),
    );
    const action = { key: "shelf.own-games", run: () => location.assign(location.pathname) };
    host.page.notify({ key, values, action });
  }
}
