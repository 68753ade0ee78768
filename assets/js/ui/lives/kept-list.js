// A list of waiting games or past lives. Removing one only moves it to the list's end, from where
// it can be put back or erased.

/** @import { Page } from "../page.js" */
/** @import { Session } from "../../app/session.js" */
/** @import { SavedGame } from "../../app/stored/saved-game.js" */
import { button, h } from "../shared/dom.js";

const AT_A_TIME = 30;

/**
 * @typedef {object} Item
 * @property {SavedGame} saved
 * @property {string} part "game", or a player's number
 * @property {() => [string, string]} describe a heading, and its details
 * @property {string} [ending]
 */

/**
 * @param {Page} page
 * @param {{open: string, remove: string}} actions the names of a row's buttons
 * @param {(session: Session, item: Item) => void} use
 */
export function createKeptList(page, actions, use) {
  const { archive } = page;
  /** @type {Set<string>} Just removed, and so still in place with a way back. */
  const lingering = new Set();
  const unfolded = new Set();
  let [shown, unopened, erasing] = [AT_A_TIME, "", ""];
  let redraw = () => {};
  const keyOf = (/** @type {Item} */ { saved, part }) => `${saved.id}-${part}`;

  /** @param {Item} item */
  function open(item) {
    const session = archive.open(item.saved);
    unopened = session ? "" : keyOf(item);
    if (!session) return redraw();
    if (archive.isForeign(item.saved) && item.part === "game") archive.claim(item.saved);
    use(session, item);
  }

  /** @param {Item} item */
  function row(item) {
    const { words } = page;
    const { saved, part, ending } = item;
    const key = keyOf(item);
    const [heading, details] = item.describe();
    const removed = Boolean(saved.gone[part]);
    /** @type {(action: string, label: string, press: () => void) => HTMLElement} */
    const control = (action, label, press) =>
      button(
        {
          class: "button",
          "data-action": action,
          "data-key": `${action === "erase" ? action : "remove"}-${key}`,
          "aria-label": `${words.t(label)}: ${heading}, ${details}`,
        },
        () => {
          press();
          redraw();
        },
        words.t(label),
      );
    const told = [h("strong", {}, heading), h("small", {}, details)];
    const opens = { "data-action": archive.isForeign(saved) ? "claim" : actions.open };
    // Of a game of format 1 it is known beforehand, and said without a tap.
    const closed = key === unopened || (saved.fingerprint && !archive.open(saved));
    return h(
      "li",
      { "data-outcome": ending, "data-removed": removed },
      removed
        ? h("p", { class: "kept" }, told)
        : button({ class: "kept", ...opens, "data-key": key }, () => open(item), told),
      control(
        removed ? "put-back" : actions.remove,
        removed ? "kept.put-back" : "kept.remove",
        () => {
          lingering.add(key);
          archive.mark(saved.id, part, removed ? null : "removed");
        },
      ),
      removed && !lingering.has(key) &&
        control("erase", erasing === key ? "kept.erase-sure" : "kept.erase", () => {
          if (erasing === key) archive.mark(saved.id, part, "erased");
          erasing = key;
        }),
      removed && lingering.has(key) && h("p", { class: "kept-remark" }, words.t("kept.removed")),
      closed && !removed &&
        h(
          "p",
          { class: "kept-remark", role: key === unopened && "alert" },
          words.t(saved.fingerprint ? "kept.old-board" : "kept.damaged"),
        ),
    );
  }

  /**
   * @param {string} name
   * @param {Item[]} items
   */
  function folded(name, items) {
    const ontoggle = (/** @type {Event} */ { target }) =>
      void (Object(target).open ? unfolded.add(name) : unfolded.delete(name));
    const title = page.words.t(`kept.${name}`, { count: items.length });
    return items.length > 0 && h(
      "details",
      { "data-kept": name, open: unfolded.has(name), ontoggle },
      h("summary", { "data-key": name }, title),
      list(items),
    );
  }

  /** @param {Item[]} items */
  function list(items) {
    const more = () => {
      shown *= 4;
      redraw();
    };
    return [
      h("ul", { class: "kept-list" }, items.slice(0, shown).map(row)),
      items.length > shown &&
      button(
        { class: "button", "data-action": "more", "data-key": "more" },
        more,
        page.words.t("kept.more", { count: items.length - shown }),
      ),
    ];
  }

  return {
    reset() {
      lingering.clear();
      [shown, unopened, erasing] = [AT_A_TIME, "", ""];
    },
    /**
     * @param {Item[]} all
     * @param {() => void} refresh
     */
    draw(all, refresh) {
      redraw = refresh;
      const items = all.filter(({ saved, part }) => saved.gone[part] !== "erased");
      const binned = (/** @type {Item} */ item) =>
        item.saved.gone[item.part] && !lingering.has(keyOf(item));
      const kept = items.filter((item) => !binned(item));
      return [
        ...list(kept.filter(({ saved }) => !archive.isForeign(saved))),
        folded("foreign", kept.filter(({ saved }) => archive.isForeign(saved))),
        folded("bin", items.filter(binned)),
      ];
    },
  };
}

/**
 * @param {Page} page
 * @param {SavedGame} saved
 * @param {number} at
 * @returns {string[]} the game's name and the date
 */
export function whatAndWhen({ words, catalogue }, { setup }, at) {
  const title = words.pick(catalogue.games.find(({ id }) => id === setup.game)?.title);
  return [title || setup.game, at ? words.date(new Date(at)) : ""];
}
