// Beside the board: whose turn it is, the dice and Roll.

/** @import { Page } from "./page.js" */
import { atYears, stageOf } from "../engine/table.js";
import { nameOf, tell, turnLine } from "../text/narration.js";
import { isTossing } from "./board/coin.js";
import { createControls } from "./shared/controls.js";
import { byId, byScript, fill, h } from "./shared/dom.js";
import { tokenOf } from "./shared/players.js";

const SETBACKS = ["evicted", "blocked", "stayed"];

/** @param {Page} page */
export function mountDock(page) {
  const { controller, preferences } = page;
  const turn = h("div", { id: "turn", class: "turn" });
  fill(byId("dock"), turn, createControls(page, false));

  /** What the player is being asked, or where in life they are. */
  function aside() {
    const { words } = page;
    const { table, state, turns, seat } = controller.session;
    const { square, years } = state.players[state.current];
    if (state.over) return "";
    if (state.choosing) return words.t("play.choose-one");
    // On a phone the log is out of sight, and these would otherwise pass unexplained.
    const setbacks = turns[turns.length - 1]?.filter(({ type }) => SETBACKS.includes(type)) ?? [];
    if (setbacks.length && !table.rules.coin) return tell(words, table, setbacks);
    const above = table.finishAbove;
    if (above !== null && above < table.board.goal) {
      if (state.winner === null) return words.t("play.lesson", { above });
      return words.t("play.lesson-on", { name: nameOf(words, table, state.winner) });
    }
    const chances = preferences.get("chance") && preferences.get("mode") !== "child" &&
      page.book()?.games[table.game.id].chances;
    const chance = chances && !table.setup.stage
      ? atYears(chances[table.setup.top]?.[square], years)
      : undefined;
    if (chance !== undefined) {
      return words.t(seat.computer ? "play.chance" : "play.your-chance", {
        percent: percentOf(chance),
      });
    }
    if (!square && table.rules.lifespan) return words.t("play.be-born");
    return words.pick(stageOf(table.board, square)?.name ?? table.game.title);
  }

  function render() {
    if (isTossing(page)) {
      return fill(turn, h("p", {}, h("strong", {}, page.words.t("play.tossing"))));
    }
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
        h("strong", {}, byScript(turnLine(page.words, controller.session))),
        " ",
        h("small", {}, byScript(aside())),
      ),
    );
  }

  controller.started.on(render);
  controller.rested.on(render);
  controller.changed.on(() => isTossing(page) && render());
  preferences.watch(["lang", "chance", "mode"], render);
  page.arrival("book").then(() => preferences.get("chance") && render());
}

/**
 * Only what is impossible or certain is rounded to 0 or 100.
 * @param {number} thousandths
 */
function percentOf(thousandths) {
  const percent = Math.round(thousandths / 10);
  return thousandths % 1000 ? Math.min(99, Math.max(1, percent)) : percent;
}
