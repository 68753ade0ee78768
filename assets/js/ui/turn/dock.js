// The turn, always in view: what just happened, the road ahead, whose turn it is, and Roll.

/** @import { Page } from "../page.js" */
/** @import { GameEvent } from "../../engine/types.js" */
import { ledgerOf } from "../../app/debts.js";
import { cameUpBefore, cardOfTurn, lessonFor, peopleToPlay } from "../../app/turn.js";
import { chanceOf } from "../../engine/foresight.js";
import { aimOf } from "../../engine/moves.js";
import { offersChoices, stageOf, trackOf } from "../../engine/table.js";
import { sequelOf } from "../../text/karma.js";
import { titleOf, turnLine } from "../../text/narration.js";
import { countersOf, goalLine, newsOf, turnsInTheNews } from "../../text/news.js";
import { correctionOf } from "../../text/quiz.js";
import { ruleLine } from "../../text/rules.js";
import { createControls } from "../shared/controls.js";
import { byId, byScript, fill, h, write } from "../shared/dom.js";
import { leafLink } from "../shared/entries.js";
import { isTossing, tokenOf } from "../shared/players.js";
import { createRoad } from "./road.js";
import { tallyOf } from "./tally.js";

/** @param {Page} page */
export function mountDock(page) {
  const { controller, preferences } = page;
  const element = byId("dock");
  const turn = h("div", { id: "turn", class: "turn" });
  const news = h("div", { class: "news", "data-news": true, tabindex: -1 });
  const tip = h("p", { class: "tip" });
  const road = createRoad(page);
  const controls = createControls(page);
  const tally = h("div", { class: "tally" });
  fill(element, turn, controls, road.element, tally, news, tip);
  let shownFor = 0;

  /**
   * What a player is being asked, or keeps count of, or else where they are.
   * @param {number} at
   */
  function aside(at) {
    const { words } = page;
    const { table, state } = controller.session;
    const player = state.players[at];
    if (state.over) return [];
    const wanted = preferences.get("chance") && preferences.get("mode") !== "child" &&
      state.choice?.kind !== "quiz";
    const chance = wanted && offersChoices(table) && table.finishAbove === null &&
      words.t(aimOf(table, player).ending === "moksha" ? "play.chance" : "play.chance-goal", {
        percent: percentOf(chanceOf(table, player)),
      });
    const unborn = !player.square && !player.turns && trackOf(table, "years");
    const counters = unborn ? [words.t("play.be-born")] : countersOf(words, table, player);
    const place = player.path
      ? words.t(`paths.${player.path}-name`)
      : words.pick(stageOf(table.board, player.square)?.name) ||
        words.t(player.square ? "play.square" : "play.off-board", { square: player.square });
    return [...counters, chance || (!unborn && place)].flatMap((part) => part || []);
  }

  /** @param {GameEvent[]} played */
  function newsLine(played) {
    const { words } = page;
    const { session } = controller;
    const { table, state } = session;
    const card = String(cardOfTurn(played));
    const known = !table.setup.players[played[0].player].computer &&
      !state.players[played[0].player].ending &&
      cameUpBefore(session, played, preferences.get("mode") === "classroom");
    const entry = ledgerOf(session, played[0].player).entries.find(({ turn }) => turn === played);
    const correction = correctionOf(words, page.book(), table, played);
    const again = words.t("news.read-before", { title: titleOf(words, table, card) });
    return h(
      "p",
      {},
      state.players.length > 1 && tokenOf(words, played[0].player, state.players.length),
      byScript(newsOf(words, table, played)),
      entry &&
        sequelOf(words, page.book(), session, entry).map((line) =>
          h("span", { class: "sequel" }, " ", byScript(line))
        ),
      correction && h("span", { class: "sequel" }, " ", byScript(correction)),
      known && [" ", leafLink(page, { kind: "card", id: card }, again)],
    );
  }

  function render() {
    const { words } = page;
    const { session } = controller;
    const { table, state } = session;
    const whose = state.over ? state.winner ?? state.current : state.current;
    shownFor = peopleToPlay(session)[0] ?? whose;
    const focused = element.contains(document.activeElement);
    road.show(shownFor);
    road.element.hidden = state.over;
    fill(tally, tallyOf(words, table, state.players[shownFor]));
    const goal = !session.actions.length && h("p", { class: "goal" }, goalLine(words, table));
    if (isTossing(page)) {
      fill(news, goal);
      return fill(turn, h("p", {}, h("strong", {}, words.t("play.tossing"))));
    }
    fill(news, turnsInTheNews(session).map(newsLine), goal);
    const lesson = lessonFor(session, shownFor);
    const asked = controller.ready && state.choice &&
      words.t(state.choice.kind === "quiz" ? "quiz.prompt" : `play.choose-${state.choice.kind}`);
    // A choice is explained by its prompt, unless a rule bears on it that must not be missed.
    write(tip, lesson && (!asked || lesson.urgent) ? ruleLine(words, lesson) : asked || "");
    fill(
      turn,
      tokenOf(words, whose, state.players.length),
      h(
        "p",
        {},
        h("strong", {}, byScript(turnLine(words, session))),
        " ",
        h("small", {}, byScript(aside(shownFor).join(" · "))),
      ),
    );
    if (focused) queueMicrotask(keepFocus);
  }

  /** From Roll the focus goes to the first offer, and from an offer back to Roll. */
  function keepFocus() {
    const { activeElement: now } = document;
    const choosing = document.querySelector("[data-offer]");
    if (now && element.contains(now) && !(choosing && controls.contains(now))) return;
    /** @type {HTMLElement} */ (choosing ?? controls.lastElementChild).focus({
      preventScroll: true,
    });
  }

  // While a move is being shown, the dock stays with the mover and gives nothing away.
  const renderAtRest = () => controller.moving === null && render();
  controller.started.on(render);
  controller.rested.on(render);
  controller.changed.on(() => isTossing(page) && render());
  controller.showing.on((event) => {
    if (event.type === "landed" && event.player === shownFor) road.light(event.square);
  });
  preferences.watch(["lang", "chance", "mode", "romanised"], renderAtRest);
  page.arrival("pictures").then(renderAtRest);
  leaveRoomFor(element, page);
}

/**
 * On a phone the dock lies over the foot of the page. A ResizeObserver would do, but WebKit reports
 * an error when one watches a box whose container queries change its height.
 * @param {HTMLElement} dock
 * @param {Page} page
 */
function leaveRoomFor(dock, { reader, preferences }) {
  const above = [document.documentElement, ...["app", "dilemma", "quiz"].map(byId)];
  const measure = () =>
    requestAnimationFrame(() => {
      const height = `${dock.offsetHeight}px`;
      for (const { style } of above) style.setProperty("--dock", height);
    });
  new MutationObserver(measure).observe(dock, { childList: true, subtree: true });
  for (const signal of [reader.turned, preferences.changed]) signal.on(measure);
  addEventListener("resize", measure);
  document.fonts.addEventListener("loadingdone", measure);
}

/**
 * Only what is impossible or certain is rounded to 0 or 100.
 * @param {number} chance
 */
function percentOf(chance) {
  const percent = Math.round(chance * 100);
  return chance % 1 ? Math.min(99, Math.max(1, percent)) : percent;
}
