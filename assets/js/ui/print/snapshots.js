// A PDF repeats every stroke of a drawing each time it is shown, but holds an image only once. So
// pictures go to paper as pixels, at about 280 to the inch.

import { loadPicture } from "../../platform/pictures.js";
import { h, penOf } from "../shared/dom.js";

const DOTS_IN_MM = 11;
const QUALITY = 0.78;
/** The width of a booklet's or a dilemma's picture. A cover and a handout keep their vectors. */
const MILLIMETRES = { ".print-card img": 48, ".print-dilemmas img": 26 };

/** @param {HTMLElement} sheets */
export async function snapshotPictures(sheets) {
  const squares = Array.from(
    sheets.querySelectorAll("[data-square-mm]"),
    (board) => Number(board.getAttribute("data-square-mm")),
  );
  // The panels are twice the size of the one-page board, and share its images.
  /** @type {Map<string, string>} */
  const taken = new Map();
  for (
    const [selector, mm] of Object.entries({ ...MILLIMETRES, image: 2 * Math.max(0, ...squares) })
  ) {
    for (const image of sheets.querySelectorAll(`${selector}[data-picture]`)) {
      const id = image.getAttribute("data-picture") ?? "";
      const url = taken.get(id + mm) ?? await snapshot(id, Math.ceil(mm * DOTS_IN_MM));
      taken.set(id + mm, url);
      if (url) image.setAttribute(image.localName === "img" ? "src" : "href", url);
    }
  }
}

/**
 * @param {string} id
 * @param {number} size
 */
async function snapshot(id, size) {
  const source = await loadPicture(id, size);
  if (!source) return "";
  const canvas = h("canvas", { width: size, height: size });
  const pen = penOf(canvas);
  // The arch is seen through.
  const opaque = id !== "arch";
  pen.fillStyle = "#fff";
  if (opaque) pen.fillRect(0, 0, size, size);
  pen.drawImage(source, 0, 0, size, size);
  return canvas.toDataURL(opaque ? "image/jpeg" : "image/png", QUALITY);
}
