// A board's baked atlas: all its pictures in one image, small enough for its squares.

import { arrival } from "./payload.js";

export const ATLAS_COLUMNS = 10;

/** @type {Map<string, Promise<HTMLImageElement | null>>} */
const atlases = new Map();

/**
 * @param {string} board
 * @returns {Promise<HTMLImageElement | null>} null for a board that has none
 */
export function atlasOf(board) {
  const atlas = atlases.get(board) ?? load(board);
  atlases.set(board, atlas);
  return atlas;
}

/** @param {string} board */
async function load(board) {
  const encoded = (await arrival(`atlas-${board}`))?.textContent;
  if (!encoded) return null;
  const image = new Image();
  // Every square names this address, so it must be a short one.
  image.src = URL.createObjectURL(new Blob([bytesOf(encoded)], { type: "image/webp" }));
  return await image.decode().then(() => image, () => null);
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
