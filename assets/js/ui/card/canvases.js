// A card's picture and its arch on canvases, painted afresh for whatever size they are shown at.

/** @import { Atlas } from "../../platform/atlas.js" */
import { FALL } from "../../app/book.js";
import { atlasOf } from "../../platform/atlas.js";
import { pixelsOf } from "../../platform/easel.js";
import { arrival } from "../../platform/payload.js";
import { h, hang, penOf } from "../shared/dom.js";

const WIDEST = 2048;
const ARCH_TALLNESS = 292 / 280;
/** As on a phone's lowered sheet. */
const ARCH_FIRST_WIDTH = 120;

/** @typedef {{symbol: string, canvas: HTMLCanvasElement, repaint: () => void}} Kept */

/** @type {Map<string, Kept>} By place on the card, so that nothing blinks when it is redrawn. */
const kept = new Map();
/** @type {Promise<unknown> | undefined} One at a time, so that a page turned past is not painted. */
let queue;

/**
 * @param {string} board
 * @param {string} id of the card
 * @param {string} symbol
 * @param {number} [cell] in the board's atlas, which stands in until the picture is painted
 */
export function sceneCanvas(board, id, symbol, cell = 0) {
  const canvas = canvasAt(placeOf("scene", id), symbol, 1);
  atlasOf(board).then(async (atlas) => {
    const small = atlas && !canvas.width && await cutOut(atlas, cell);
    if (small && !canvas.width) hang(canvas, small);
  });
  return canvas;
}

/**
 * Copied, since Firefox hangs the whole of a bitmap that `createImageBitmap` has only cropped.
 * @param {Atlas} atlas
 * @param {number} cell
 */
function cutOut({ side, draw }, cell) {
  const copy = h("canvas", { width: side, height: side });
  draw(penOf(copy), cell, 0, 0, side);
  return createImageBitmap(copy);
}

/** @param {string} id of the card */
export function frameCanvas(id) {
  const canvas = canvasAt(placeOf("frame", id), "arch", ARCH_TALLNESS, ARCH_FIRST_WIDTH);
  canvas.className = "frame";
  return canvas;
}

/**
 * The last square's card goes on to the fall's, and so shows two pictures at once.
 * @param {string} part
 * @param {string} id
 */
function placeOf(part, id) {
  return id === FALL ? `${part} below` : part;
}

/**
 * @param {string} place
 * @param {string} symbol
 * @param {number} tallness its height as a share of its width
 * @param {number} [shownWidth] to paint it for, before it has been laid out
 */
function canvasAt(place, symbol, tallness, shownWidth = 0) {
  const old = kept.get(place);
  if (old?.symbol === symbol) return old.canvas;
  const canvas = h("canvas", { width: 0, height: 0 });

  async function paint() {
    const zoom = devicePixelRatio * (visualViewport?.scale ?? 1);
    const width = Math.min(WIDEST, Math.round(shownWidth * zoom));
    if (kept.get(place)?.canvas !== canvas || !width || width === canvas.width) return;
    const picture = await pixelsOf(symbol, width, Math.round(width * tallness));
    if (picture) hang(canvas, picture);
  }

  function repaint() {
    queue = (queue ?? arrival("pictures")).then(paint).catch(reportError);
  }

  new ResizeObserver(([{ contentRect }]) => {
    shownWidth = contentRect.width;
    repaint();
  }).observe(canvas);
  kept.set(place, { symbol, canvas, repaint });
  repaint();
  return canvas;
}

globalThis.visualViewport?.addEventListener("resize", () => {
  for (const { repaint } of kept.values()) repaint();
});
