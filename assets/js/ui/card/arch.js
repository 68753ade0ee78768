// A card's picture, in its painted arch.

/** @import { Page } from "../page.js" */
/** @import { Card } from "../../app/book.js" */
/** @import { Words } from "../../text/words.js" */
import { groundOf } from "../../drawing/layout.js";
import { hasPicture, imageOf } from "../../platform/gallery.js";
import { h, symbol } from "../shared/dom.js";
import { frameCanvas, sceneCanvas } from "./canvases.js";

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
  const framed = board.look === "cloth" && hasPicture("arch");
  // A canvas is painted a moment later, and a program that asked for no waiting gets vectors.
  const { instant } = page.controller;
  const scene = h("div", { class: "scene" });
  scene.style.backgroundColor = groundOf(board, Number(id) || board.squares);
  if (!face.symbol) scene.append(h("span", { class: "emoji" }, face.emoji));
  else if (instant) scene.append(symbol("", face.symbol));
  else scene.append(sceneCanvas(board.id, id, face.symbol, face.cell));
  const label = description
    ? { role: "img", "aria-label": words.pick(description), lang: words.langOf(description) }
    : { "aria-hidden": "true" };
  return h(
    "div",
    { class: framed ? "arch" : "arch plain", ...label },
    scene,
    framed &&
      (instant
        ? h("img", { class: "frame", src: imageOf("arch")?.src, alt: "" })
        : frameCanvas(id)),
  );
}
