// The pictures in the squares. They are cells of the board's baked atlas, or are drawn from the
// vectors where there is no atlas or the screen is so large that it would look soft.

/** @import { Page } from "../page.js" */
import { ATLAS_COLUMNS, atlasOf } from "../../platform/atlas.js";
import { symbolImage } from "../../platform/gallery.js";
import { afterPaint } from "../../platform/loading.js";
import { h } from "../shared/dom.js";

const MOST_STRETCH = 1.35;
const SETTLE_MS = 400;

/** @typedef {{square: HTMLElement, symbol: string, cell: number}} Painted */

/**
 * @param {Page} page
 * @param {HTMLElement} grid
 * @returns {() => Promise<void>} shows the pictures in a grid that has just been laid
 */
export function createPictures(page, grid) {
  /** @type {Painted[]} */
  let painted = [];
  let atlasCell = 0;
  let pass = 0;

  async function show() {
    const { board } = page.controller.session.table;
    const squares = /** @type {HTMLElement[]} */ ([...grid.querySelectorAll("[data-square]")]);
    const atlas = await atlasOf(board.id);
    if (!squares[0].isConnected) return;
    painted = squares.flatMap((square) => {
      const { symbol, cell = 0 } = board.faces[square.dataset.square ?? ""] ?? {};
      return symbol ? { square, symbol, cell } : [];
    });
    atlasCell = (atlas?.naturalWidth ?? 0) / ATLAS_COLUMNS;
    if (atlas) showAtlas(atlas);
    else await drawVectors();
    await afterPaint();
    performance.mark("pictures");
    if (atlas) drawVectors();
  }

  /** @param {HTMLImageElement} atlas */
  function showAtlas(atlas) {
    const rows = atlas.naturalHeight / atlasCell;
    for (const { square, cell } of painted) {
      const x = (cell % ATLAS_COLUMNS) / (ATLAS_COLUMNS - 1);
      const y = Math.floor(cell / ATLAS_COLUMNS) / (rows - 1 || 1);
      square.style.backgroundPosition = `${100 * x}% ${100 * y}%`;
      square.style.backgroundImage = `url(${atlas.src})`;
    }
  }

  /** One square at a time, and never while a token is moving. */
  async function drawVectors() {
    const mine = ++pass;
    await page.arrival("pictures");
    if (atlasCell) await sleep(SETTLE_MS);
    if (atlasCell && document.documentElement.dataset.quality === "low") return;
    const size = Math.ceil((painted[0]?.square.clientWidth ?? 0) * devicePixelRatio);
    for (const { square, symbol } of painted) {
      const old = square.querySelector("canvas");
      if (size <= (old?.width ?? atlasCell) * MOST_STRETCH) continue;
      do await sleep(0); while (atlasCell && page.controller.moving !== null);
      const image = mine === pass ? await symbolImage(symbol, size) : null;
      if (mine !== pass || !image) return;
      const canvas = h("canvas", { width: size, height: size });
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      if (old) old.replaceWith(canvas);
      else square.append(canvas);
    }
  }

  addEventListener("resize", drawVectors);
  page.preferences.watch(["quality", "mode"], drawVectors);
  return show;
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
