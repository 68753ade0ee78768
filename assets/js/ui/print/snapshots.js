// A PDF repeats every stroke of a picture each time it is shown. The one-page board's pictures are
// too small to gain from that, and as images they make the set lighter and quicker to print.

import { symbolImage } from "../../platform/gallery.js";
import { h, penOf } from "../shared/dom.js";
import { svg } from "./figure.js";

const DOTS_IN_MM = 400 / 25.4;
const QUALITY = 0.88;

/** @param {HTMLElement} sheets already in the page; outlines, which the gallery lacks, stay vectors */
export async function snapshotSmallPictures(sheets) {
  const whole = /** @type {HTMLElement | null} */ (sheets.querySelector("[data-square-mm]"));
  const size = Math.ceil(Number(whole?.dataset.squareMm) * DOTS_IN_MM);
  for (const use of whole?.querySelectorAll("use") ?? []) {
    const { href, ...place } = Object.fromEntries(
      [...use.attributes].map(({ name, value }) => [name, value]),
    );
    const source = await symbolImage(href.slice(1), size);
    if (!source) continue;
    const canvas = h("canvas", { width: size, height: size });
    const pen = penOf(canvas);
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, size, size);
    pen.drawImage(source, 0, 0);
    const image = svg("image", { ...place, href: canvas.toDataURL("image/jpeg", QUALITY) });
    await new Promise((resolve) => {
      image.onload = image.onerror = resolve;
      use.replaceWith(image);
    });
  }
}
