// A card's picture, in its painted arch.

/** @import { Board, Text } from "../../engine/types.js" */
/** @import { Words } from "../../text/words.js" */
import { h, pictureImage } from "./dom.js";
import { squarePicture } from "./square-picture.js";

/**
 * @param {Words} words
 * @param {Board} board
 * @param {number | string} id
 * @param {Text} [description]
 */
export function arch(words, board, id, description) {
  const face = board.faces[id];
  if (!face?.symbol && !face?.emoji) return null;
  const frame = board.look === "cloth" && pictureImage("frame", "arch");
  const label = description
    ? { role: "img", "aria-label": words.pick(description), lang: words.langOf(description) }
    : { "aria-hidden": "true" };
  return h(
    "div",
    { class: frame ? "arch" : "arch plain", ...label },
    squarePicture(board, id),
    frame,
  );
}
