// The pictures in the squares: cells of the baked atlas, redrawn from the vectors on a screen so
// large that the atlas would look soft.

/** @import { Page } from "../page.js" */
import { h } from "../shared/dom.js";
import { symbolImage } from "../shared/symbols.js";

const ATLAS_COLUMNS = 10;
const MOST_STRETCH = 1.35;
const SETTLE_MS = 400;

/**
 * @param {Page} page
 * @param {HTMLElement} grid
 * @returns {() => Promise<void>} shows the pictures in a grid that has just been laid
 */
export function createPictures(page, grid) {
  /** @type {Map<string, Promise<HTMLImageElement | null>>} */
  const atlases = new Map();
  /** @type {{cell: HTMLElement, symbol: string}[]} */
  let painted = [];
  let atlasCell = Infinity;
  let pass = 0;

  async function show() {
    const { board } = page.controller.session.table;
    const cells = /** @type {HTMLElement[]} */ ([...grid.querySelectorAll("[data-square]")]);
    if (!atlases.has(board.id)) atlases.set(board.id, loadAtlas(page, board.id));
    painted = [];
    grid.style.removeProperty("--atlas");
    const atlas = await atlases.get(board.id);
    if (!atlas || !cells[0].isConnected) return;
    atlasCell = atlas.naturalWidth / ATLAS_COLUMNS;
    const rows = atlas.naturalHeight / atlasCell;
    for (const cell of cells) {
      const { symbol, cell: at } = board.faces[cell.dataset.square ?? ""] ?? {};
      if (!symbol || at === undefined) continue;
      const [x, y] = [
        (at % ATLAS_COLUMNS) / (ATLAS_COLUMNS - 1),
        Math.floor(at / ATLAS_COLUMNS) / (rows - 1 || 1),
      ];
      cell.style.backgroundPosition = `${100 * x}% ${100 * y}%`;
      cell.classList.add("pictured");
      painted.push({ cell, symbol });
    }
    grid.style.setProperty("--atlas", `url(${atlas.src})`);
    requestAnimationFrame(() => setTimeout(() => performance.mark("pictures")));
    sharpen();
  }

  /** One square at a time, and never while a token is moving. */
  async function sharpen() {
    const mine = ++pass;
    await page.arrival("pictures");
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const size = Math.ceil((painted[0]?.cell.offsetWidth ?? 0) * devicePixelRatio);
    if (document.documentElement.dataset.quality === "low") return;
    for (const { cell, symbol } of painted) {
      const old = cell.querySelector("canvas");
      if (size <= (old?.width ?? atlasCell) * MOST_STRETCH) continue;
      do await new Promise((resolve) => setTimeout(resolve, 12)); while (
        page.controller.moving !== null
      );
      const image = await symbolImage(symbol, size);
      if (mine !== pass || !image) return;
      const canvas = h("canvas", { width: size, height: size });
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      if (old) old.replaceWith(canvas);
      else cell.append(canvas);
    }
  }

  addEventListener("resize", sharpen);
  page.preferences.watch(["quality", "mode"], sharpen);
  return show;
}

/**
 * @param {Page} page
 * @param {string} board
 */
async function loadAtlas(page, board) {
  const encoded = (await page.arrival(`atlas-${board}`))?.textContent;
  if (!encoded) return null;
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: "image/webp" }));
  return await image.decode().then(() => image, () => null);
}
