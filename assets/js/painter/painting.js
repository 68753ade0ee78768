// Paints a picture on a canvas, as a browser would paint its SVG.

/** @import { Drawings, Drawn } from "./markup.js" */
import { outlineOf, placingOf } from "./geometry.js";
import { numbersIn } from "./markup.js";

/** @typedef {OffscreenCanvasRenderingContext2D} Pen */

/** What an element inherits, as it stands when nothing has set it. */
const UNSET = {
  fill: "#000",
  stroke: "none",
  color: "#000",
  "fill-rule": "nonzero",
  "stroke-width": "1",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "stroke-dasharray": "",
  "stroke-dashoffset": "0",
};

/**
 * @param {Drawings} drawings
 * @param {string} id of a symbol or a pattern's tile among them
 * @param {number} width in pixels
 * @param {number} height
 */
export function paintPicture(drawings, id, width, height) {
  const { name, attributes, children } = find(drawings, `#${id}`);
  const [left, top, across, down] = numbersIn(
    attributes.viewBox ?? `0 0 ${attributes.width} ${attributes.height}`,
  );
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.miterLimit = 4;
  const scales = [width / across, height / down];
  // A symbol keeps its shape, whereas a tile must fill its pixels to meet the next.
  const [x, y] = name === "pattern" ? scales : scales.fill(Math.min(...scales));
  pen.setTransform(x, 0, 0, y, (width - across * x) / 2, (height - down * y) / 2);
  pen.translate(-left, -top);
  for (const child of children) paint(pen, drawings, child, UNSET);
  return canvas;
}

/**
 * @param {Drawings} drawings
 * @param {string} [reference] as "#id" or "url(#id)"
 */
function find(drawings, reference = "") {
  const drawn = drawings.get(reference.replace(/^url\(|\)$/g, ""));
  if (!drawn) throw new ReferenceError(`No picture holds ${reference}.`);
  return drawn;
}

/**
 * @param {Pen} pen
 * @param {Drawings} drawings
 * @param {Drawn} drawn
 * @param {typeof UNSET} inherited
 */
function paint(pen, drawings, drawn, inherited) {
  const { name, attributes, children } = drawn;
  const style = { ...inherited, ...attributes };
  if (style.color === "currentColor") style.color = inherited.color;
  const outline = outlineOf(drawn);
  const parts = name === "use" ? [find(drawings, attributes.href)] : name === "g" ? children : [];
  const placing = placingOf(drawn);
  // Nothing is translucent, so painting it through each opening in turn is the same as through all.
  for (const opening of openingsOf(drawings, attributes["clip-path"])) {
    pen.save();
    pen.transform(placing.a, placing.b, placing.c, placing.d, placing.e, placing.f);
    if (opening) pen.clip(opening.path, opening.rule);
    if (outline) paintShape(pen, drawings, outline, style);
    for (const part of parts) paint(pen, drawings, part, style);
    pen.restore();
  }
}

/**
 * @param {Drawings} drawings
 * @param {string} [reference] to a clip; without one there is a single, boundless opening
 */
function openingsOf(drawings, reference) {
  if (!reference) return [null];
  const clip = find(drawings, reference);
  return clip.children.flatMap((child) => {
    const chain = [clip, child];
    if (child.name === "use") chain.push(find(drawings, child.attributes.href));
    const outline = outlineOf(chain[chain.length - 1]);
    if (!outline) return [];
    const path = new Path2D();
    path.addPath(outline, chain.map(placingOf).reduce((outer, inner) => outer.multiply(inner)));
    const rule = chain.flatMap(({ attributes }) => attributes["clip-rule"] ?? []).pop();
    return { path, rule: /** @type {CanvasFillRule} */ (rule ?? "nonzero") };
  });
}

/**
 * @param {Pen} pen
 * @param {Drawings} drawings
 * @param {Path2D} outline
 * @param {typeof UNSET} style
 */
function paintShape(pen, drawings, outline, style) {
  /** @param {string} value a colour, or a reference to a pattern */
  function pigment(value) {
    if (value === "currentColor") return style.color;
    return value[0] === "#" ? value : tiling(pen, drawings, value);
  }
  if (style.fill !== "none") {
    pen.fillStyle = pigment(style.fill);
    pen.fill(outline, /** @type {CanvasFillRule} */ (style["fill-rule"]));
  }
  if (style.stroke === "none" || !(Number(style["stroke-width"]) > 0)) return;
  Object.assign(pen, {
    strokeStyle: pigment(style.stroke),
    lineWidth: Number(style["stroke-width"]),
    lineCap: style["stroke-linecap"],
    lineJoin: style["stroke-linejoin"],
    lineDashOffset: Number(style["stroke-dashoffset"]),
  });
  pen.setLineDash(numbersIn(style["stroke-dasharray"]));
  pen.stroke(outline);
}

/**
 * A pattern whose tile has as many pixels as it will cover.
 * @param {Pen} pen
 * @param {Drawings} drawings
 * @param {string} reference
 */
function tiling(pen, drawings, reference) {
  const { id = "", width, height } = find(drawings, reference).attributes;
  const { a, b, c, d } = pen.getTransform();
  const across = Math.ceil(Number(width) * Math.hypot(a, b)) || 1;
  const down = Math.ceil(Number(height) * Math.hypot(c, d)) || 1;
  const tile = paintPicture(drawings, id, across, down);
  const pattern = /** @type {CanvasPattern} */ (pen.createPattern(tile, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(Number(width) / across, Number(height) / down));
  return pattern;
}
