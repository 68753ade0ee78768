// Who is playing and where they stand: a list, or a side of the screen each for a game of two.

/** @import { Page } from "./page.js" */
import { drawDie, TOKEN_SHAPES } from "../drawing/pieces.js";
import { isWinning } from "../engine/game.js";
import { standing } from "../text/narration.js";
import { byId, drawing, fill, h } from "./shared/dom.js";
import { isTossing, playerName, tokenOf } from "./shared/players.js";

/** @param {Page} page */
export function mountPlayers(page) {
  const { controller } = page;
  const list = byId("players");
  const sides = [byId("side-0"), byId("side-1")];

  /** @param {number} index */
  function row(index) {
    const { words } = page;
    const { table, state } = controller.session;
    const player = state.players[index];
    const full = standing(words, table, player);
    const brief = state.players.length > TOKEN_SHAPES ||
      page.preferences.get("mode") === "classroom";
    const place = player.square ? words.number(player.square) : words.t("play.none");
    const ended = isWinning(player.ending) ? words.t("play.through-mark") : "×";
    const mark = index === state.winner ? words.t("play.won-mark") : player.ending ? ended : place;
    return h(
      "li",
      { "data-player": index, "aria-current": index === state.current && !state.over && "true" },
      tokenOf(words, index, state.players.length),
      playerName(words, table, index),
      " ",
      h(
        "span",
        { class: "standing" },
        brief
          ? [
            h("span", { "aria-hidden": "true", title: full }, mark),
            h("span", { class: "unseen" }, full),
          ]
          : full,
      ),
    );
  }

  /** @param {number} index */
  function side(index) {
    const { words } = page;
    const { table, state } = controller.session;
    const { square, thrown } = state.players[index];
    const fact = (/** @type {string} */ name, /** @type {(Node | string)[]} */ ...value) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, value));
    const pips = thrown.length
      ? thrown.map((each) => words.number(each)).join(", ")
      : words.t("play.none");
    return [
      h("h2", {}, tokenOf(words, index, 2), playerName(words, table, index)),
      h("p", { class: "state" }, words.t(`play.state-${stateOf(index)}`)),
      h(
        "dl",
        {},
        fact(words.t("play.position"), words.number(square)),
        fact(
          words.t("play.last-throw"),
          ...thrown.map((each) => drawing("die", drawDie(each))),
          pips,
        ),
      ),
    ];
  }

  /** @param {number} index */
  function stateOf(index) {
    const { state, turns } = controller.session;
    if (isTossing(page)) return "tossing";
    if (state.over) return state.winner === index ? "won" : "lost";
    if (state.current === index) return "to-throw";
    const last = turns[turns.length - 1] ?? [];
    const news = last.filter(({ type }) => ["blocked", "stayed", "climbed", "slid"].includes(type));
    return news.pop()?.type ?? "waiting";
  }

  function render() {
    const { table: { rules }, state } = controller.session;
    const facing = rules.minPlayers === 2 && rules.maxPlayers === 2;
    list.hidden = facing;
    document.documentElement.toggleAttribute("data-crowded", state.players.length > TOKEN_SHAPES);
    document.documentElement.toggleAttribute("data-alone", state.players.length === 1);
    document.documentElement.toggleAttribute("data-facing", facing);
    list.classList.toggle("crowded", state.players.length > TOKEN_SHAPES);
    fill(list, facing ? [] : state.players.map((_, index) => row(index)));
    sides.forEach((element, index) => {
      element.hidden = !facing;
      element.classList.toggle(
        "current",
        index === state.current && !state.over && !isTossing(page),
      );
      fill(element, facing ? side(index) : []);
    });
  }

  controller.started.on(render);
  controller.rested.on(render);
  controller.changed.on(() => isTossing(page) && render());
  // The state is ahead of the board during a move, and would give its end away.
  page.preferences.watch(["lang", "mode"], () => controller.moving === null && render());
}
