// Someone else's game, from a link. The studio unpacks it into this tab's own storage, and the
// page then opens again with it in place of its own.

/** @import { Book } from "../app/book.js" */
/** @import { readCore } from "./payload.js" */

const PARAMETER = "guest";
export const GUEST_FRAGMENT = "#play/";

/** @typedef {{fragment: string, core: ReturnType<typeof readCore>, book: Book}} Guest */

const key = new URLSearchParams(location.search).get(PARAMETER);
const linked = location.hash.startsWith(GUEST_FRAGMENT) ? location.hash : "";

/** The game that this page is showing in place of its own. */
export const guest = unpacked();
/** A link's fragment that has still to be unpacked. */
export const arriving = guest ? "" : linked;
/** Whether this is the studio's trial of a game, in a frame. */
export const onTrial = location.protocol === "about:";

/** @returns {Guest | null} */
function unpacked() {
  try {
    const kept = key && JSON.parse(sessionStorage.getItem(`moksha-guest:${key}`) ?? "null");
    return kept && (!linked || linked === kept.fragment) ? kept : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Guest} game
 * @throws {DOMException} if the tab can store nothing
 */
export function admit(name, game) {
  sessionStorage.setItem(`moksha-guest:${name}`, JSON.stringify(game));
  const query = new URLSearchParams(location.search);
  query.set(PARAMETER, name);
  history.replaceState(null, "", `?${query}${game.fragment}`);
  location.reload();
}
