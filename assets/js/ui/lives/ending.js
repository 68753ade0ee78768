// The leaves that tell how a life or a race ended, above the card of the square where it did.

/** @import { Page } from "../page.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Child } from "../shared/dom.js" */
import { outcomeOf } from "../../app/biography.js";
import { titleOfLife } from "../../text/account.js";
import { farewellOf } from "../../text/farewell.js";
import { button, byId, byScript, h } from "../shared/dom.js";
import { leaf } from "../shared/leaves.js";
import { accountLeaves } from "./account.js";
import { karmaButton } from "./moment.js";
import { viewLife } from "./viewer.js";

/**
 * @param {Page} page
 * @param {Words} words
 * @returns {Child[]}
 */
export function endingLeaves(page, words) {
  const { reader, controller: { session } } = page;
  const { table, state } = session;
  const player = reader.ended;
  if (player === null) return [];
  const lives = state.players.map((_, at) => session.lifeOf(at));
  const { name, heading, line } = farewellOf(words, lives[player]);
  // A person's own account lies open here. A computer's, or a rival's, is a tap away.
  const tapAway = table.setup.players[player].computer || words.gentle ||
    (table.setup.stage && page.preferences.get("mode") === "classroom");
  const own = tapAway ? null : lives[player];
  const others = lives.filter((life) => life !== own && outcomeOf(life) && !words.gentle).map((
    life,
  ) =>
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
  const drawn = leaf(
    "ending",
    name,
    h("h2", {}, byScript(heading)),
    h("p", {}, line),
    own &&
      button(
        { class: "button", "data-action": "to-story", "data-key": "to-story" },
        toStory,
        words.t("lives.to-story"),
      ),
    state.over && karmaButton(page),
  );
  if (reader.moment === null) drawn.dataset.ending = outcomeOf(lives[player]) ?? "";
  return [
    drawn,
    ...(own ? accountLeaves(page, words, own, "card") : []),
    others.length > 0 && leaf("others", "", h("div", { class: "buttons" }, others)),
  ];
}
