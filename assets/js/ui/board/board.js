// The board: its cloth, squares, snakes and ladders, laid afresh for each game.

/** @import { Page } from "../page.js" */
/** @import { Falls } from "../../drawing/routes.js" */
import { drawBorder } from "../../drawing/border.js";
import { drawGrounds } from "../../drawing/grounds.js";
import { sizeOf } from "../../drawing/layout.js";
import { drawLinks } from "../../drawing/links.js";
import { picture } from "../../drawing/paint.js";
import { byId, drawing, fill, h } from "../shared/dom.js";
import { createAgeing } from "./ageing.js";
import { createBookmark } from "./bookmark.js";
import { createCoin } from "./coin.js";
import { createGrid } from "./grid.js";
import { createPictures } from "./pictures.js";
import { createSpotlight } from "./spotlight.js";
import { createTokens } from "./tokens.js";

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
  fill(
    element,
    cloth,
    pictures.element,
    ageing.element,
    links,
    spotlight,
    createBookmark(page),
    grid.element,
    tokens.element,
    createCoin(page),
  );

  let laid = "";
  let painting = false;
  function lay() {
    const { board, setup } = controller.session.table;
    const wanted = [board.id, falls(), setup.top].join();
    if (wanted === laid) return;
    laid = wanted;
    const size = sizeOf(board);
    for (const [name, value] of Object.entries(size)) {
      document.documentElement.style.setProperty(`--${name}`, String(value));
    }
    element.dataset.look = board.look;
    element.dataset.falls = falls();
    const layer = (/** @type {string} */ markup) =>
      drawing("", picture(size.width, size.height, markup));
    fill(cloth, layer(drawBorder(board) + drawGrounds(board)));
    fill(links, layer(drawLinks(board, falls(), setup.top === "fall")));
    grid.lay();
    if (painting) pictures.show();
  }
  controller.started.on(lay);
  controller.rested.on(grid.label);
  preferences.watch(["snakes"], lay);
  preferences.watch(["lang"], grid.label);

  /** The pictures wait for this, so that the bare board is seen as soon as can be. */
  function paint() {
    painting = true;
    return pictures.show();
  }
  return { age: ageing.age, tokens, paint };
}
