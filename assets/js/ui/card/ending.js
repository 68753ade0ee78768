// The leaves that tell how a life or a race ended, above the card of the square where it did.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Child } from "../shared/dom.js" */
import { outcomeOf } from "../../app/biography.js";
import { titleOfLife } from "../../text/account.js";
import { nameOf } from "../../text/narration.js";
import { accountLeaves } from "../lives/account.js";
import { viewLife } from "../lives/viewer.js";
import { button, byId, h } from "../shared/dom.js";
import { leaf } from "./leaves.js";

/**
 * @param {Page} page
 * @param {Words} words
 * @returns {Child[]}
 */
export function endingLeaves(page, words) {
  const { reader, controller: { session }, games, sides } = page;
  const { table, state } = session;
  if (!reader.ended || reader.player === null) return [];
  const { ending, years, turns } = state.players[reader.player];
  const values = {
    name: nameOf(words, table, reader.player),
    years,
    turns,
    span: table.rules.lifespan ?? 0,
  };
  const again = words.t(table.rules.race ? "play.replay" : "play.again");
  const lives = state.players.map((_, player) => (
    { session, player, sides: sides.of(session, player) }
  ));
  // A person's own account lies open here. A computer's, or a rival's, is a tap away.
  const own = table.setup.players[reader.player].computer ? null : lives[reader.player];
  const others = lives.filter((life) => life !== own && outcomeOf(life)).map((life) =>
    button(
      { class: "button", "data-action": "read-life", "data-key": `life-${life.player}` },
      () => viewLife(page, life),
      titleOfLife(words, life),
    )
  );
  const toStory = () => {
    const title = byId("card-title");
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
    (title.closest(".opening") ?? title).scrollIntoView();
  };
  // A lesson among the gods counts no years, and a board of a few squares may take one turn.
  const brief = ending !== "won" && ending !== "stage" && (!years || turns === 1);
  const drawn = leaf(
    "ending",
    state.players.length > 1 ? values.name : "",
    h("h2", {}, words.t(`end.${ending}`)),
    h("p", {}, words.t(brief ? "end.brief-told" : `end.${ending}-told`, values)),
    h(
      "div",
      { class: "buttons" },
      // A phone's sheet is too low to read a whole life in comfort.
      own &&
        button(
          { class: "button", "data-action": "unfold-life", "data-key": "unfold-life" },
          () => viewLife(page, own),
          words.t("lives.unfold"),
        ),
      own &&
        button(
          { class: "button", "data-action": "to-story", "data-key": "to-story" },
          toStory,
          words.t("lives.to-story"),
        ),
      // Once the game is over, the main button offers this.
      !state.over &&
        button({ class: "button", "data-action": "again" }, () => games.playAgain(), again),
    ),
  );
  drawn.dataset.ending = ending ?? "";
  return [
    drawn,
    ...(own ? accountLeaves(page, words, own, "card") : []),
    others.length > 0 && leaf("others", "", h("div", { class: "buttons" }, others)),
  ];
}
