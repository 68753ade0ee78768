// SVG's shapes and transforms, as a canvas takes them.

/** @import { Drawn } from "./markup.js" */
import { numbersIn } from "./markup.js";

const STEP = /(\w+) ?\(([^)]*)\)/g;

/** @type {Record<string, (matrix: DOMMatrix, values: number[]) => unknown>} */
const STEPS = {
  translate: (matrix, [x, y = 0]) => matrix.translateSelf(x, y),
  scale: (matrix, [x, y = x]) => matrix.scaleSelf(x, y),
  rotate: (matrix, [angle, x = 0, y = 0]) =>
    matrix.translateSelf(x, y).rotateSelf(angle).translateSelf(-x, -y),
  skewX: (matrix, [angle]) => matrix.skewXSelf(angle),
  skewY: (matrix, [angle]) => matrix.skewYSelf(angle),
  matrix: (matrix, [a, b, c, d, e, f]) => matrix.multiplySelf({ a, b, c, d, e, f }),
};

/** @param {Drawn} drawn */
export function placingOf({ name, attributes: { transform = "", x = "0", y = "0" } }) {
  const matrix = new DOMMatrix();
  for (const [, step, values] of transform.matchAll(STEP)) STEPS[step](matrix, numbersIn(values));
  return name === "use" ? matrix.translateSelf(Number(x), Number(y)) : matrix;
}

/**
 * @param {Drawn} drawn
 * @returns {Path2D | null} null if it is not a shape
 */
export function outlineOf({ name, attributes }) {
  const read = (/** @type {string} */ names) =>
    names.split(" ").map((each) => Number(attributes[each] ?? 0));
  const points = () => `M${numbersIn(attributes.points)}`;
  if (name === "path") return new Path2D(attributes.d ?? "");
  if (name === "line") return new Path2D(`M${read("x1 y1 x2 y2")}`);
  if (name === "polyline") return new Path2D(points());
  if (name === "polygon") return new Path2D(`${points()}z`);
  // Where only one radius is given, it serves for both.
  const { r, rx = attributes.ry, ry = attributes.rx } = attributes;
  const radii = (name === "circle" ? [r, r] : [rx, ry]).map((each) => Number(each ?? 0));
  if (name === "rect") return roundedBox(read("x y width height"), radii);
  if (name !== "circle" && name !== "ellipse") return null;
  const [[cx, cy], [across, down]] = [read("cx cy"), radii];
  const path = new Path2D();
  if (across > 0 && down > 0) path.ellipse(cx, cy, across, down, 0, 0, 2 * Math.PI);
  path.closePath();
  return path;
}

/**
 * @param {number[]} box
 * @param {number[]} radii
 */
function roundedBox([x, y, width, height], [rx, ry]) {
  const path = new Path2D();
  const corner = {
    x: Math.max(0, Math.min(rx, width / 2)),
    y: Math.max(0, Math.min(ry, height / 2)),
  };
  if (width > 0 && height > 0) path.roundRect(x, y, width, height, [corner]);
  return path;
}
