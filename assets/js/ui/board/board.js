// The board: its cloth, squares, snakes and ladders, laid afresh for each game.

/** @import { Page } from "../page.js" */
/** @import { Board } from "../../engine/types.js" */
/** @import { Falls } from "../../drawing/routes.js" */
import { drawBorder } from "../../drawing/border.js";
import { drawFinish, drawGrounds } from "../../drawing/grounds.js";
import { boardInView } from "../../drawing/in-view.js";
import { sizeOf } from "../../drawing/layout.js";
import { drawLinks } from "../../drawing/links.js";
import { picture } from "../../drawing/paint.js";
import { byId, drawing, fill, h } from "../shared/dom.js";
import { createAgeing } from "./ageing.js";
import { createBookmark } from "./bookmark.js";
import { createCoin } from "./coin.js";
import { createGrid } from "./grid.js";
import { createPictures } from "./pictures.js";
import { createRoute } from "./route.js";
import { mountScript } from "./script.js";
import { createSpotlight } from "./spotlight.js";
import { createTokens } from "./tokens.js";
import { createZoom } from "./zoom.js";

/** @param {Page} page */
export function mountBoard(page) {
  const { controller, preferences } = page;
  const element = byId("board");
  /** @returns {Falls} */
  const falls = () => {
    const drawn = controller.session.table.game.falls;
    return drawn === "arrows" && preferences.get("snakes") ? "snakes" : drawn;
  };
  const [cloth, links] = ["cloth", "links"].map((name) => h("div", { class: `layer ${name}` }));
  const grid = createGrid(page);
  const pictures = createPictures(page);
  const ageing = createAgeing(page);
  const spotlight = createSpotlight(page, element, falls);
  const tokens = createTokens(page, falls);
  const route = createRoute(page, falls);
  const finish = h("span", { class: "finish", "aria-hidden": "true" });
  fill(
    element,
    cloth,
    pictures.element,
    route.wash,
    ageing.element,
    finish,
    links,
    route.bright,
    spotlight,
    createBookmark(page),
    grid.element,
    tokens.element,
    createCoin(page),
  );

  /** @type {{board?: Board, how?: string}} */
  let laid = {};
  function lay() {
    const { setup } = controller.session.table;
    const board = boardInView(controller.session);
    const how = [falls(), setup.top, board.look === "chart" && preferences.get("romanised")].join();
    if (board === laid.board && how === laid.how) return false;
    laid = { board, how };
    const size = sizeOf(board);
    for (const [name, value] of Object.entries(size)) {
      document.documentElement.style.setProperty(`--${name}`, String(value));
    }
    element.dataset.look = board.look;
    element.dataset.crown = board.crown ?? "";
    element.dataset.falls = falls();
    const layer = (/** @type {string} */ markup) =>
      drawing("", picture(size.width, size.height, markup));
    finish.hidden = !board.finishAbove;
    fill(
      cloth,
      layer(drawBorder(board) + drawGrounds(board) + (finish.hidden ? "" : drawFinish(board))),
    );
    fill(links, layer(drawLinks(board, falls(), setup.top === "fall" && finish.hidden)));
    grid.lay();
    pictures.show();
    return true;
  }

  function settle() {
    if (lay()) tokens.arrange();
    route.show(boardInView(controller.session));
  }

  function label() {
    finish.textContent = page.words.t("play.finish");
    grid.label();
  }

  controller.started.on(settle);
  controller.rested.on(settle);
  controller.rested.on(label);
  controller.acted.on(() => {
    const { session } = controller;
    const before = session.before[session.before.length - 1];
    // A snake may lead out of a lesson's squares, and a computer's road is not yet lit.
    if (lay()) tokens.arrange();
    route.show(boardInView(session), before.players[before.current]);
  });
  createZoom(page).on(pictures.sharpen);
  mountScript(page);
  preferences.watch(["snakes", "romanised"], settle);
  preferences.watch(["lang", "mode", "romanised"], label);
  return { age: ageing.age, tokens };
}
