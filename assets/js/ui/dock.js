// Beside the board: whose turn it is, the dice and Roll.

/** @import { Page } from "./page.js" */
import { atYears, stageOf } from "../engine/table.js";
import { turnLine } from "../text/narration.js";
import { createControls } from "./shared/controls.js";
import { byId, fill, h } from "./shared/dom.js";
import { tokenOf } from "./shared/players.js";

/** @param {Page} page */
export function mountDock(page) {
  const { controller, preferences } = page;
  const turn = h("div", { id: "turn", class: "turn" });
  fill(byId("dock"), turn, createControls(page, false));

  /** What the player is being asked, or where in life they are. */
  function aside() {
    const { words } = page;
    const { table, state } = controller.session;
    const { square, years } = state.players[state.current];
    if (state.over) return "";
    if (state.choosing) return words.t("play.choose-one");
    const chances = preferences.get("chance") && page.book()?.games[table.game.id].chances;
    const chance = chances && !table.setup.stage
      ? atYears(chances[table.setup.top]?.[square], years)
      : undefined;
    if (chance !== undefined) return words.t("play.chance", { percent: Math.round(chance / 10) });
    if (!square && table.rules.lifespan) return words.t("play.be-born");
    return words.pick(stageOf(table.board, square)?.name ?? table.game.title);
  }

  function render() {
    // While a move is being shown, the line stays with the mover and gives nothing away.
    if (controller.moving !== null && turn.hasChildNodes()) return;
    const { state } = controller.session;
    fill(
      turn,
      tokenOf(
        page.words,
        state.winner !== null && state.over ? state.winner : state.current,
        state.players.length,
      ),
      h(
        "p",
        {},
        h("strong", {}, turnLine(page.words, controller.session)),
        " ",
        h("small", {}, aside()),
      ),
    );
  }

  controller.started.on(render);
  controller.rested.on(render);
  preferences.watch(["lang", "chance"], render);
  page.arrival("book").then(() => preferences.get("chance") && render());
}
