// The unfinished games that can be returned to.

/** @import { Page } from "../page.js" */
/** @import { SavedGame } from "../../app/stored/saved-game.js" */
import { isUnfinished } from "../../app/stored/saved-game.js";
import { nameOf } from "../../text/narration.js";
import { h } from "../shared/dom.js";
import { createKeptList, whatAndWhen } from "./kept-list.js";

const MOST_NAMES = 4;

/** @param {Page} page */
export function createWaiting(page) {
  const { archive, controller, games } = page;
  let close = () => {};
  const list = createKeptList(page, { open: "resume", remove: "forget-game" }, (session) => {
    close();
    games.resume(session);
  });

  /**
   * @param {SavedGame} saved
   * @returns {[string, string]}
   */
  function describe(saved) {
    const { words } = page;
    const all = saved.setup.players.map((_, at) => nameOf(words, saved, at));
    const first = all.slice(0, MOST_NAMES - 1).join(", ");
    const names = all.length > MOST_NAMES
      ? words.t("kept.and-others", { names: first, count: all.length - MOST_NAMES + 1 })
      : all.join(", ");
    const [game, date] = whatAndWhen(page, saved, saved.at);
    const details = [words.t("lives.lasted", { turns: saved.turns }), date];
    return [`${game}: ${names}`, details.filter(Boolean).join(" · ")];
  }

  /** @param {{close: () => void, refresh: () => void}} dialog */
  function section(dialog) {
    close = dialog.close;
    const items = archive.all().filter((saved) =>
      isUnfinished(saved) && saved.id !== controller.session.id && saved.gone.game !== "erased"
    ).map((saved) => ({ saved, part: "game", describe: () => describe(saved) }));
    const heading = h("h3", {}, page.words.t("setup.unfinished"));
    return items.length > 0 &&
      h("section", { id: "waiting" }, heading, list.draw(items, dialog.refresh));
  }

  return { section, reset: list.reset };
}
