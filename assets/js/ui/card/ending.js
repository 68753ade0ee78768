// The leaf that tells how a life or a race ended, above the card of the square where it did.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Child } from "../shared/dom.js" */
import { nameOf } from "../../text/narration.js";
import { button, h } from "../shared/dom.js";
import { leaf } from "./leaves.js";

/**
 * @param {Page} page
 * @param {Words} words
 * @returns {Child[]}
 */
export function endingLeaves(page, words) {
  const { reader, controller, games } = page;
  const { table, state } = controller.session;
  if (!reader.ended || reader.player === null) return [];
  const { ending, years, turns } = state.players[reader.player];
  const values = {
    name: nameOf(words, table, reader.player),
    years,
    turns,
    span: table.rules.lifespan ?? 0,
  };
  const again = words.t(table.rules.race ? "play.replay" : "play.again");
  const drawn = leaf(
    "ending",
    state.players.length > 1 ? values.name : "",
    h("h2", {}, words.t(`end.${ending}`)),
    h("p", {}, words.t(`end.${ending}-told`, values)),
    // Once the game is over, the main button offers this.
    !state.over &&
      button({ class: "button", "data-action": "again" }, () => games.playAgain(), again),
  );
  drawn.dataset.ending = ending ?? "";
  return [drawn];
}
