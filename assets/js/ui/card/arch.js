// A card's picture, in its painted arch.

/** @import { Page } from "../page.js" */
/** @import { Card } from "../../app/book.js" */
/** @import { Words } from "../../text/words.js" */
import { groundOf } from "../../drawing/layout.js";
import { atlasOf } from "../../platform/atlas.js";
import { imageOf } from "../../platform/gallery.js";
import { afterPaint, soon } from "../../platform/loading.js";
import { h, penOf, symbol } from "../shared/dom.js";

/** The picture last drawn, which must not blink when its card is only redrawn. */
let lastDrawn = "";

/**
 * @param {Page} page
 * @param {Words} words
 * @param {string} id
 * @param {Card | null} card
 */
export function arch(page, words, id, card) {
  const { board } = page.controller.session.table;
  const face = board.faces[id];
  if (!face?.symbol && !face?.emoji) return null;
  const description = card?.description;
  // As an image its hundreds of shapes are styled once, and not again for every card.
  const frame = board.look === "cloth" && imageOf("arch");
  const scene = h("div", { class: "scene" });
  scene.style.backgroundColor = groundOf(board, Number(id) || board.squares);
  if (face.symbol) paint(page, scene, id, face.symbol);
  else scene.append(h("span", { class: "emoji" }, face.emoji));
  const label = description
    ? { role: "img", "aria-label": words.pick(description), lang: words.langOf(description) }
    : { "aria-hidden": "true" };
  return h(
    "div",
    { class: frame ? "arch" : "arch plain", ...label },
    scene,
    frame && h("img", { class: "frame", src: frame.src, alt: "" }),
  );
}

/**
 * The vectors cost as much as all the rest of a card, so the square's small picture stands in for
 * them until the text has been laid out.
 * @param {Page} page
 * @param {HTMLElement} scene
 * @param {string} id
 * @param {string} name of its symbol
 */
async function paint({ controller }, scene, id, name) {
  const { board } = controller.session.table;
  const fresh = name !== lastDrawn && !controller.instant;
  lastDrawn = name;
  const atlas = fresh && await atlasOf(board.id);
  if (!atlas) return scene.append(symbol("", name));
  const small = h("canvas", { width: atlas.side, height: atlas.side });
  atlas.draw(penOf(small), board.faces[id]?.cell ?? 0, 0, 0, atlas.side);
  scene.append(small);
  await afterPaint();
  await afterPaint();
  if (!scene.isConnected) return;
  // Built in one task, laid out in a second and painted in a third, so that none is long.
  const vectors = scene.appendChild(symbol("", name));
  vectors.setAttribute("hidden", "");
  getComputedStyle(vectors).color;
  soon(() => {
    vectors.removeAttribute("hidden");
    small.remove();
    vectors.getBoundingClientRect();
  });
}
