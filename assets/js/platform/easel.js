// Pictures as pixels, painted by the worker in painter/ where the browser can run it.

import { markupOf, symbolImage } from "./gallery.js";
import { whole } from "./payload.js";

/** @type {{worker: Worker, failed: Promise<null>} | null} */
let painter = null;

/**
 * @param {string} id
 * @param {number} width in pixels
 * @param {number} [height]
 * @returns {Promise<ImageBitmap | null>} null if the page has no such picture
 */
export async function pixelsOf(id, width, height = width) {
  const painted = await askPainter(id, width, height);
  if (painted) return painted;
  const image = await symbolImage(id, width, height);
  return image && createImageBitmap(image);
}

/**
 * @param {string} id
 * @param {number} width
 * @param {number} height
 * @returns {Promise<ImageBitmap | null> | null}
 */
function askPainter(id, width, height) {
  painter ??= startPainter();
  if (!painter) return null;
  const { port1, port2 } = new MessageChannel();
  painter.worker.postMessage({ markup: markupOf(id), id, width, height }, [port2]);
  const answer = new Promise((resolve) => port1.onmessage = ({ data }) => resolve(data));
  return Promise.race([answer, painter.failed]).finally(() => port1.close());
}

function startPainter() {
  const script = whole("painter-script")?.textContent;
  if (!script || typeof OffscreenCanvas === "undefined") return null;
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    return { worker, failed: new Promise((resolve) => worker.onerror = () => resolve(null)) };
  } catch {
    // Some browsers are set to allow no workers.
    return null;
  }
}
