// A board's baked atlas: all its pictures in one image, small enough for its squares.

import { arrival } from "./payload.js";

const COLUMNS = 10;

/**
 * @typedef {object} Atlas
 * @property {number} side of one picture, in pixels
 * @property {(pen: CanvasDrawImage, cell: number, x: number, y: number, size: number) => void} draw
 */

/** @type {Map<string, Promise<Atlas | null>>} */
const atlases = new Map();

/**
 * @param {string} board
 * @returns {Promise<Atlas | null>} null for a board that has none
 */
export function atlasOf(board) {
  const atlas = atlases.get(board) ?? load(board);
  atlases.set(board, atlas);
  return atlas;
}

/**
 * @param {string} board
 * @returns {Promise<Atlas | null>}
 */
async function load(board) {
  const encoded = (await arrival(`atlas-${board}`))?.textContent;
  if (!encoded) return null;
  // Unlike an image, a bitmap is decoded on another thread, and only once.
  const file = new Blob([bytesOf(encoded)], { type: "image/webp" });
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  const side = bitmap.width / COLUMNS;
  return {
    side,
    draw(pen, cell, x, y, size) {
      const [left, top] = [(cell % COLUMNS) * side, Math.floor(cell / COLUMNS) * side];
      pen.drawImage(bitmap, left, top, side, side, x, y, size, size);
    },
  };
}

/** @param {string} base64 */
function bytesOf(base64) {
  const native = Reflect.get(Uint8Array, "fromBase64");
  if (native) return native(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
