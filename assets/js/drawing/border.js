// The border around the squares: a flowering vine on cloth, a printer's rules on a lithograph.

/** @import { Board } from "../engine/types.js" */
/** @import { Point } from "./paint.js" */
import { drawChartCloth } from "./chart.js";
import { BORDER, sizeOf } from "./layout.js";
import { PAINT, path, xy } from "./paint.js";

const { ink, pearl, ochre, red, rose, sage } = PAINT;
const MIDDLE = BORDER / 2 - 0.5;
const DOT = "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0";

/** @param {Board} board */
export function drawBorder(board) {
  if (board.look === "chart") return drawChartCloth(board);
  const { width, height } = sizeOf(board);
  const frame = (/** @type {number} */ inset) =>
    `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}Z`;
  const sides = sidesOf(width, height);
  // A motif is worked out once for each side, and then only repeated.
  const repeated = (/** @type {(step: Point) => string} */ motif) =>
    sides.map(({ stops, step }) => [...stops, ""].join(motif(step))).join("");
  if (board.look === "lithograph") {
    const lozenges = repeated(() => "m-6 0l6-5 6 5-6 5z");
    const beads = repeated((step) => `m${within(step, 0.5, 0)}${DOT}`);
    return path(frame(0), "#23402f") + path(frame(3) + frame(BORDER - 4), "none", "#d9b45f", 1.2) +
      path(lozenges, "#d9b45f") + path(beads, pearl) + path(frame(BORDER - 1), ink);
  }
  const flower = petals();
  return path(frame(0), red) + path(frame(1.5), "none", ochre, 1) +
    path(repeated(stem), "none", ochre, 1.1) +
    path(repeated(leaves), sage, ink, 0.5) +
    path(repeated(() => flower), rose, ink, 0.5) +
    path(repeated(() => DOT), ochre, ink, 0.4) +
    path(frame(BORDER - 3.5), ochre, ink, 0.7) + path(frame(BORDER - 1), ink);
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {{stops: string[], step: Point}[]} moves to evenly spaced places, and the step between
 */
function sidesOf(width, height) {
  const [right, bottom] = [width - MIDDLE, height - MIDDLE];
  const corners = [[MIDDLE, MIDDLE], [right, MIDDLE], [right, bottom], [MIDDLE, bottom]];
  return corners.map(([x, y], side) => {
    const [toX, toY] = corners[(side + 1) % 4];
    const length = Math.round(Math.hypot(toX - x, toY - y) / 48);
    const [dx, dy] = [(toX - x) / length, (toY - y) / length];
    const stops = Array.from({ length }, (_, at) => `M${xy([x + at * dx, y + at * dy])}`);
    return { stops, step: [dx, dy] };
  });
}

/**
 * @param {Point} step
 * @param {number} along in parts of the step
 * @param {number} across likewise
 */
function within([dx, dy], along, across) {
  return xy([dx * along - dy * across, dy * along + dx * across]);
}

/** @param {Point} step */
function stem(step) {
  return `c${within(step, 0.4, 0.3)} ${within(step, 0.6, -0.3)} ${xy(step)}`;
}

/** @param {Point} step */
function leaves(step) {
  const leaf = (/** @type {number} */ way) =>
    `q${within(step, way * 0.03, way * 0.19)} ${within(step, way * 0.24, way * 0.12)}` +
    `q${within(step, way * -0.07, way * -0.16)} ${within(step, way * -0.24, way * -0.12)}z`;
  return `m${within(step, 0.5, 0)}${leaf(1)}${leaf(-1)}`;
}

function petals() {
  return [0, 1, 2, 3, 4, 5].map((petal) => {
    const tip = /** @type {Point} */ ([8 * Math.cos(petal * 1.047), 8 * Math.sin(petal * 1.047)]);
    return `q${within(tip, 0.6, 0.55)} ${xy(tip)}q${within(tip, -0.4, -0.55)} ${
      within(tip, -1, 0)
    }z`;
  }).join("");
}
