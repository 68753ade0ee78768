// The shelf of games, each with a picture, a sentence and its length, and the ways in for a child
// and for a class.

/** @import { Page } from "./page.js" */
/** @import { Game } from "../engine/types.js" */
import { minutesOf } from "../app/length.js";
import { playTrials } from "../app/trials.js";
import { drawBorder } from "../drawing/border.js";
import { drawGrounds } from "../drawing/grounds.js";
import { sizeOf } from "../drawing/layout.js";
import { drawLinks } from "../drawing/links.js";
import { picture } from "../drawing/paint.js";
import { familyOf, mainGames, setUp } from "../engine/setup.js";
import { svgUrl } from "../platform/pictures.js";
import { button, byId, fill, h, named, refill } from "./shared/dom.js";
import { squarePicture } from "./shared/square-picture.js";

const TRIALS = 41;

/**
 * @param {Page} page
 * @param {() => void} [openDaily]
 * @param {() => void} [openStudio]
 */
export function mountShelf(page, openDaily, openStudio) {
  const { catalogue, controller, games, archive, preferences } = page;
  const [list, buttons] = [h("ul"), h("div", { class: "buttons" })];
  fill(byId("shelf"), list, buttons);
  /** @type {Map<Game, number>} */
  const minutes = new Map();

  /** @param {Game} game */
  function play(game) {
    const { table, state } = controller.session;
    scrollTo(0, 0);
    if (game.id === familyOf(catalogue, table.game).id && !state.over) {
      return byId("dock").querySelector("button")?.focus();
    }
    const saved = games.unfinished().find(({ setup }) => setup.game === game.id);
    const waiting = saved && archive.open(saved);
    return waiting ? games.resume(waiting) : games.startNew({ game: game.id });
  }

  function forChild() {
    const [{ id, board }] = catalogue.games;
    preferences.set("mode", "child");
    games.startNew({ game: id, stage: catalogue.boards[board].stages[0]?.id ?? null });
    scrollTo(0, 0);
  }

  function forClass() {
    preferences.set("mode", "classroom");
    byId("players-and-rules").click();
  }

  /** @param {Game} game */
  function cover(game) {
    const board = catalogue.boards[game.board];
    if (game.cover) return squarePicture(board, game.cover);
    const { width, height } = sizeOf(board);
    const markup = drawBorder(board) + drawGrounds(board) + drawLinks(board, game.falls, false);
    const src = svgUrl(picture(width, height, markup));
    return h("span", { class: "scene" }, h("img", { src, alt: "" }));
  }

  /** @type {Map<Game, HTMLElement>} Drawn once the first screen is up. */
  const covers = new Map();

  function render() {
    const { words } = page;
    const items = mainGames(catalogue).map((game) =>
      h(
        "li",
        {},
        button(
          {
            class: "shelved",
            "data-game": game.id,
            "data-key": game.id,
            "aria-current": game.id === familyOf(catalogue, controller.session.table.game).id &&
              "true",
          },
          () => play(game),
          h("span", { class: "cover", "aria-hidden": "true" }, covers.get(game)),
          h("strong", {}, named(words, game.title)),
          " ",
          h("small", {}, named(words, game.summary)),
          " ",
          h(
            "small",
            { class: "minutes" },
            minutes.has(game) && words.t("shelf.minutes", { count: Number(minutes.get(game)) }),
          ),
        ),
      )
    );
    /** @type {(name: string, press: () => void) => HTMLElement} */
    const way = (name, press) =>
      button(
        { class: "button", "data-action": `for-${name}`, "data-key": name },
        press,
        words.t(`shelf.${name}`),
      );
    const mode = preferences.get("mode");
    const ways = [
      openDaily && way("today", openDaily),
      mode !== "usual" && way("anyone", () => preferences.set("mode", "usual")),
      mode !== "child" && way("child", forChild),
      mode !== "classroom" && way("class", forClass),
      openStudio && way("make", openStudio),
    ];
    refill(list, byId("tab-shelf"), items);
    refill(buttons, byId("tab-shelf"), ways);
  }

  async function finish() {
    await page.arrival("pictures");
    for (const game of mainGames(catalogue)) covers.set(game, cover(game));
    render();
    for (const game of mainGames(catalogue)) {
      const trials = await playTrials(setUp(catalogue, { game: game.id, seed: 0 }), {
        games: TRIALS,
      });
      if (trials) minutes.set(game, minutesOf(trials).typical);
    }
    render();
  }

  render();
  controller.started.on(render);
  preferences.watch(["lang", "mode"], render);
  // Firefox would keep its place, which from the other side is the shelf's far end.
  preferences.watch(["lang"], () => list.scrollTo(0, 0));
  return finish;
}
