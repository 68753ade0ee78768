// Drawings that carry words. Text is always a text node, so nobody's words are read as markup.

/** @import { Child } from "../shared/dom.js" */
import { PAINT } from "../../drawing/paint.js";
import { firstGraphemes } from "../../text/words.js";
import { fill, h, penOf } from "../shared/dom.js";

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/**
 * A drawing whose unit is a millimetre of paper.
 * @param {number} width
 * @param {number} height
 * @param {(Child | Child[])[]} children
 */
export function figure(width, height, ...children) {
  const size = { width: `${width}mm`, height: `${height}mm`, viewBox: `0 0 ${width} ${height}` };
  return svg("svg", { class: "figure", ...size }, ...children);
}

/**
 * @param {string} markup one of our own drawings
 * @param {Box} [box] for a whole picture, where it goes
 */
export function drawn(markup, box) {
  const holder = svg(box ? "svg" : "g", box ?? {});
  holder.innerHTML = markup;
  return holder;
}

/**
 * @param {string} text
 * @param {number} x of its middle
 * @param {number} y of its middle
 * @param {number} size
 * @param {string} [colour]
 * @param {string} [anchor]
 */
export function lettering(text, x, y, size, colour = PAINT.ink, anchor = "middle") {
  const look = { "font-size": size, fill: colour, "text-anchor": anchor };
  return svg("text", { x, y: y + size * 0.33, ...look }, text);
}

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/**
 * @param {string} text
 * @returns {number} in ems of the page's font
 */
export function widthOf(text) {
  if (!ruler) {
    ruler = penOf(h("canvas", {}));
    ruler.font = `100px ${getComputedStyle(document.body).fontFamily}`;
  }
  return ruler.measureText(text).width / 100;
}

/**
 * SVG does not wrap text: this gives one line, or two even ones, cut short if need be.
 * @param {string} text
 * @param {number} room in ems
 */
export function wrapped(text, room) {
  if (widthOf(text) <= room) return [text];
  const words = text.split(/\s+/);
  const splits = words.map((_, at) => [words.slice(0, at).join(" "), words.slice(at).join(" ")]);
  const fitting = splits.filter(([first]) => widthOf(first) <= room);
  const widest = (/** @type {string[]} */ lines) => Math.max(...lines.map(widthOf));
  const lines = fitting.reduce((best, each) => (widest(each) < widest(best) ? each : best));
  return lines.filter(Boolean).map((line) => {
    let cut = line;
    for (let most = 60; most && widthOf(cut) > room; most--) cut = `${firstGraphemes(line, most)}…`;
    return cut;
  });
}
