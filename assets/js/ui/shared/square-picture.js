// A square's picture, wherever it is shown away from the board.

/** @import { Board } from "../../engine/types.js" */
import { groundOf } from "../../drawing/layout.js";
import { atlasOf } from "../../platform/atlas.js";
import { h, penOf, pictureImage } from "./dom.js";

/**
 * Its painting or its emoji, on the square's own colour.
 * @param {Board} board
 * @param {number | string} id
 * @param {boolean} [small] so the atlas will do, which is far quicker to paint
 */
export function squarePicture(board, id, small = false) {
  const { symbol, cell, emoji } = board.faces[id] ?? {};
  const scene = h("span", { class: "scene" });
  scene.style.backgroundColor = groundOf(board, Number(id) || board.squares);
  if (small && cell !== undefined) scene.append(fromAtlas(board.id, cell));
  else if (symbol) scene.append(pictureImage("", symbol, "lazy") ?? fromAtlas(board.id, cell));
  else if (emoji) scene.append(h("span", { class: "emoji" }, emoji));
  return scene;
}

/**
 * The small picture of the atlas, which on a slow link comes seconds before the vectors.
 * @param {string} board
 * @param {number} [cell]
 */
export function fromAtlas(board, cell) {
  const canvas = h("canvas");
  if (cell === undefined) return canvas;
  atlasOf(board).then((atlas) => {
    canvas.width = canvas.height = atlas?.side ?? 0;
    atlas?.draw(penOf(canvas), cell, 0, 0, atlas.side);
  });
  return canvas;
}
