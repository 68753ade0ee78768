// An ending's own moment, filling the screen. Under it lies its card, with the account.

/** @import { Page } from "../page.js" */
/** @import { Life } from "../../app/session.js" */
import { gameOfChoices } from "../../app/births.js";
import { ledgerOf } from "../../app/debts.js";
import { FALL } from "../../app/book.js";
import { outcomeOf } from "../../app/biography.js";
import { peopleToPlay } from "../../app/turn.js";
import { farewellOf } from "../../text/farewell.js";
import { stillOwed } from "../../text/karma.js";
import { titleOf } from "../../text/narration.js";
import { arch } from "../shared/arch.js";
import { button, byId, byScript, fill, h, refill, symbol } from "../shared/dom.js";
import { inscription } from "../shared/inscription.js";
import { tokenOf } from "../shared/players.js";

const MOTES = 22;

/** @param {Page} page */
export function mountMoment(page) {
  const { controller, reader, games } = page;
  const dialog = h("dialog", {
    id: "ending",
    class: "full-screen",
    "aria-labelledby": "ending-title",
    "aria-describedby": "ending-line",
  });
  const heading = h("h2", { id: "ending-title", tabindex: -1, autofocus: true });
  const stage = h("div", { class: "ending-stage" });
  dialog.append(h("div", { class: "ending-sky", "aria-hidden": "true" }, motes()), stage);

  function render() {
    if (reader.moment === null) return;
    const { words } = page;
    const { session } = controller;
    const life = session.lifeOf(reader.moment);
    const { name, heading: title, line } = farewellOf(words, life);
    const { owed } = ledgerOf(session, life.player);
    const waits = !peopleToPlay(session).length;
    /** @type {(action: string, key: string, press: () => unknown, kind?: string) => HTMLElement} */
    const way = (action, key, press, kind = "button") =>
      button({ class: kind, "data-action": action, "data-key": action }, press, words.t(key));
    const again = session.table.rules.race || session.table.setup.stage
      ? "play.replay"
      : "play.again";
    const reads = !words.gentle && !session.table.setup.players[life.player].computer;
    fill(heading, byScript(title));
    refill(
      stage,
      heading,
      arch(words, session.table.board, paintingOf(life)) ?? plaque(page, life) ??
        h("div", { class: "ending-token" }, tokenOf(words, life.player, 1)),
      h(
        "div",
        { class: "ending-words" },
        name && h("p", { class: "ending-name" }, byScript(name)),
        heading,
        h("p", { id: "ending-line" }, line),
        owed.length > 0 &&
          h(
            "p",
            {},
            stillOwed(words, page.book(), session, owed),
          ),
        h(
          "div",
          { class: "buttons" },
          (reads || !waits) &&
            way(
              "account",
              reads ? "lives.unfold" : "play.continue",
              () => reader.skipMoment(),
              "roll",
            ),
          waits && way("again", again, () => games.playAgain(), reads ? "button" : "roll"),
          waits && karmaButton(page),
        ),
      ),
      button(
        { class: "icon-button", "data-action": "skip", "aria-label": words.t("end.skip") },
        () => reader.skipMoment(),
        symbol("icon", "i-close"),
      ),
    );
  }

  function follow() {
    if (reader.moment === null) {
      dialog.removeAttribute("data-ending");
      if (!dialog.open) return;
      dialog.close();
      fill(stage);
      return (reader.leaf ? byId("card-text") : byId("dock").querySelector("button"))?.focus({
        preventScroll: true,
      });
    }
    dialog.dataset.ending = outcomeOf(controller.session.lifeOf(reader.moment)) ?? "";
    dialog.toggleAttribute("data-still", controller.instant);
    render();
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
  }

  dialog.addEventListener("close", () => dialog.open || reader.skipMoment());
  reader.marked.on(follow);
  page.preferences.watch(["lang", "mode"], render);
  page.arrival("pictures").then(render);
}

/**
 * A chart has no painting, so its ending shows the name of the place that was reached.
 * @param {Page} page
 * @param {Life} life
 */
function plaque({ words, preferences }, life) {
  const [{ table }, id] = [life.session, paintingOf(life)];
  const name = inscription(table.board, id, preferences.get("romanised"));
  const title = titleOf(words, table, id);
  return name && h("div", { class: "plaque" }, name, title !== name.textContent && title);
}

/**
 * After a life of few choices, the game of many on the same board.
 * @param {Page} page
 */
export function karmaButton({ catalogue, controller, games, words }) {
  const game = gameOfChoices(catalogue);
  const { board, rules, setup } = controller.session.table;
  const players = setup.players.slice(0, game?.rules.maxPlayers);
  return game?.board === board.id && !rules.balance && !setup.stage && !words.gentle && button(
    { class: "button", "data-action": "karma", "data-key": "karma" },
    () => games.startNew({ game: game.id, players }),
    words.t("karma.try", { name: words.pick(game.title) }),
  );
}

/**
 * @param {Life} life
 * @returns {number | string} the card whose painting goes with its ending
 */
export function paintingOf(life) {
  const { table: { board }, state } = life.session;
  return outcomeOf(life) === "fall" && FALL in board.faces
    ? FALL
    : state.players[life.player].square;
}

/** Petals, sparks, stars or leaves, as the style sheet has it. Scattered evenly, with no dice. */
function motes() {
  return Array.from({ length: MOTES }, (_, at) => {
    const mote = h("i");
    mote.style.setProperty("--across", String((at * 0.618) % 1));
    mote.style.setProperty("--late", String((at * 0.414) % 1));
    return mote;
  });
}
