// The pictures in the squares. They are cells of the board's baked atlas, or are drawn from the
// vectors where there is no atlas or the screen is so large that it would look soft.

/** @import { Page } from "../page.js" */
/** @import { Point } from "../../drawing/paint.js" */
/** @import { Atlas } from "../../platform/atlas.js" */
import { boardInView } from "../../drawing/in-view.js";
import { cellOf, sizeOf, squaresOf } from "../../drawing/layout.js";
import { atlasOf } from "../../platform/atlas.js";
import { loadPicture } from "../../platform/pictures.js";
import { fill, h, penOf } from "../shared/dom.js";
import { afterPaint } from "../shared/motion.js";

/** A picture's share of its square. Around it the stage's colour shows, as a mount. */
const SHARE = 8 / 9;
const MOUNT = (1 - SHARE) / 2;
const MOST_STRETCH = 1.35;
const SETTLE_MS = 400;

/** @typedef {{at: Point, symbol: string, cell?: number, sharp?: HTMLCanvasElement}} Painted */

/** @param {Page} page */
export function createPictures(page) {
  const element = h("div", { class: "pictures", "aria-hidden": "true" });
  /** @type {Painted[]} */
  let painted = [];
  let atlasCell = 0;
  let pass = 0;
  const shape = () => sizeOf(boardInView(page.controller.session));

  /** Shows the pictures of a board that has just been laid. */
  async function show() {
    const board = boardInView(page.controller.session);
    const mine = ++pass;
    painted = [];
    fill(element);
    const atlas = await atlasOf(board.id);
    if (mine !== pass) return;
    const drawn = squaresOf(board);
    painted = Object.entries(board.faces).flatMap(([id, face]) =>
      face?.symbol && drawn.includes(Number(id))
        ? { at: cellOf(board, Number(id)), symbol: face.symbol, cell: face.cell }
        : []
    );
    atlasCell = atlas?.side ?? 0;
    if (atlas) await showAtlas(atlas);
    else await drawVectors();
    await afterPaint();
    performance.mark("pictures");
    if (atlas) drawVectors();
  }

  /**
   * On one canvas, since a background for each square is painted anew whenever any of them changes.
   * @param {Atlas} atlas
   */
  async function showAtlas({ side, draw }) {
    const shown = painted;
    const { columns, rows } = shape();
    const pitch = Math.round(side / SHARE);
    const mount = Math.round(pitch * MOUNT);
    const canvas = h("canvas", { width: columns * pitch, height: rows * pitch });
    const pen = penOf(canvas);
    for (const { at, cell } of painted) {
      if (cell === undefined) continue;
      draw(pen, cell, at[0] * pitch + mount, at[1] * pitch + mount, side);
    }
    const still = await stillCanvas(canvas);
    if (shown === painted) fill(element, still);
  }

  /** One square at a time, and never while a token is moving. */
  async function drawVectors() {
    if (!painted.length) return;
    const mine = ++pass;
    await page.arrival("pictures");
    if (atlasCell) await sleep(SETTLE_MS);
    const sparing = atlasCell && document.documentElement.dataset.quality === "low";
    const { columns, rows } = shape();
    const size = Math.ceil(
      (Math.max(element.clientWidth, element.getBoundingClientRect().width) / columns) * SHARE *
        devicePixelRatio,
    );
    for (const picture of painted) {
      const inAtlas = picture.cell !== undefined;
      const has = picture.sharp?.width ?? (inAtlas ? atlasCell : 0);
      if ((sparing && inAtlas) || size <= has * MOST_STRETCH) continue;
      do await sleep(0); while (atlasCell && page.controller.moving !== null);
      const image = mine === pass ? await loadPicture(picture.symbol, size) : null;
      const canvas = image && await stillCanvas(image, image.width > size ? size : undefined);
      if (mine !== pass || !canvas) return;
      canvas.className = "sharp";
      Object.assign(canvas.style, {
        left: `${(100 * (picture.at[0] + MOUNT)) / columns}%`,
        top: `${(100 * (picture.at[1] + MOUNT)) / rows}%`,
        width: `${(100 * SHARE) / columns}%`,
        height: `${(100 * SHARE) / rows}%`,
      });
      picture.sharp?.remove();
      picture.sharp = element.appendChild(canvas);
    }
  }

  addEventListener("resize", drawVectors);
  page.preferences.watch(["quality", "mode"], drawVectors);
  return { element, show, sharpen: drawVectors };
}

/**
 * For pixels that stay on the screen: a canvas drawn with a pen is copied afresh at every frame.
 * @param {ImageBitmapSource} source
 * @param {number} [side] to shrink a photo to
 */
async function stillCanvas(source, side) {
  const bitmap = await createImageBitmap(source, {
    resizeWidth: side,
    resizeHeight: side,
    resizeQuality: "high",
  });
  const canvas = h("canvas", { width: bitmap.width, height: bitmap.height });
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  return canvas;
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
