// The pictures in the squares. They are cells of the board's baked atlas, or are drawn from the
// vectors where there is no atlas or the screen is so large that it would look soft.

/** @import { Page } from "../page.js" */
/** @import { Point } from "../../drawing/paint.js" */
/** @import { Atlas } from "../../platform/atlas.js" */
import { cellOf, sizeOf } from "../../drawing/layout.js";
import { atlasOf } from "../../platform/atlas.js";
import { pixelsOf } from "../../platform/easel.js";
import { afterPaint } from "../../platform/loading.js";
import { fill, h, hang, penOf } from "../shared/dom.js";

/** A picture's share of its square. Around it the stage's colour shows, as a mount. */
const SHARE = 8 / 9;
const MOUNT = (1 - SHARE) / 2;
const MOST_STRETCH = 1.35;
const SETTLE_MS = 400;

/** @typedef {{at: Point, symbol: string, cell: number, sharp?: HTMLCanvasElement}} Painted */

/** @param {Page} page */
export function createPictures(page) {
  const element = h("div", { class: "pictures", "aria-hidden": "true" });
  /** @type {Painted[]} */
  let painted = [];
  let atlasCell = 0;
  let pass = 0;
  const shape = () => sizeOf(page.controller.session.table.board);

  /** Shows the pictures of a board that has just been laid. */
  async function show() {
    const { board } = page.controller.session.table;
    const mine = ++pass;
    painted = [];
    fill(element);
    const atlas = await atlasOf(board.id);
    if (mine !== pass) return;
    painted = Object.entries(board.faces).flatMap(([id, face]) =>
      face?.symbol && Number(id)
        ? { at: cellOf(board, Number(id)), symbol: face.symbol, cell: face.cell ?? 0 }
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
      draw(pen, cell, at[0] * pitch + mount, at[1] * pitch + mount, side);
    }
    const bitmap = await createImageBitmap(canvas);
    if (shown === painted) fill(element, hang(h("canvas"), bitmap));
  }

  /** One square at a time, and never while a token is moving. */
  async function drawVectors() {
    if (!painted.length) return;
    const mine = ++pass;
    await page.arrival("pictures");
    if (atlasCell) await sleep(SETTLE_MS);
    if (atlasCell && document.documentElement.dataset.quality === "low") return;
    const { columns, rows } = shape();
    const size = Math.ceil((element.clientWidth / columns) * SHARE * devicePixelRatio);
    for (const picture of painted) {
      if (size <= (picture.sharp?.width ?? atlasCell) * MOST_STRETCH) continue;
      do await sleep(0); while (atlasCell && page.controller.moving !== null);
      const image = mine === pass ? await pixelsOf(picture.symbol, size) : null;
      if (mine !== pass || !image) return;
      const canvas = hang(h("canvas", { class: "sharp" }), image);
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
  return { element, show };
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
