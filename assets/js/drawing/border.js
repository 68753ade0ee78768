// The border around the squares: a flowering vine on cloth, a printer's rules on a lithograph.

/** @import { Board } from "../engine/types.js" */
/** @import { Point } from "./paint.js" */
import { BORDER, sizeOf } from "./layout.js";
import { PAINT, path, xy } from "./paint.js";

const { ink, pearl, ochre, red, rose, sage } = PAINT;
const MIDDLE = BORDER / 2 - 0.5;

/** @param {Board} board */
export function drawBorder(board) {
  const { width, height } = sizeOf(board);
  const frame = (/** @type {number} */ inset) =>
    `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}Z`;
  const stops = stopsAround(width, height);
  if (board.look === "lithograph") {
    const lozenges = stops.map(([at]) => `M${xy(at)}m-6 0l6-5 6 5-6 5z`).join("");
    const beads = stops.map(([at, by]) => dot([at[0] + by[0] / 2, at[1] + by[1] / 2], 2)).join("");
    return path(frame(0), "#23402f") + path(frame(3) + frame(BORDER - 4), "none", "#d9b45f", 1.2) +
      path(lozenges, "#d9b45f") + path(beads, pearl) + path(frame(BORDER - 1), ink);
  }
  return path(frame(0), red) + path(frame(1.5), "none", ochre, 1) +
    path(stops.map(stem).join(""), "none", ochre, 1.1) +
    path(stops.map(leaves).join(""), sage, ink, 0.5) +
    path(stops.map(([at]) => petals(at)).join(""), rose, ink, 0.5) +
    path(stops.map(([at]) => dot(at, 2)).join(""), ochre, ink, 0.4) +
    path(frame(BORDER - 3.5), ochre, ink, 0.7) + path(frame(BORDER - 1), ink);
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {[Point, Point][]} evenly spaced places around the border, each with the step to the next
 */
function stopsAround(width, height) {
  const [right, bottom] = [width - MIDDLE, height - MIDDLE];
  const corners = [[MIDDLE, MIDDLE], [right, MIDDLE], [right, bottom], [MIDDLE, bottom]];
  return corners.flatMap(([x, y], side) => {
    const [toX, toY] = corners[(side + 1) % 4];
    const count = Math.round(Math.hypot(toX - x, toY - y) / 48);
    const [dx, dy] = [(toX - x) / count, (toY - y) / count];
    return Array.from(
      { length: count },
      (_, at) => /** @type {[Point, Point]} */ ([[x + at * dx, y + at * dy], [dx, dy]]),
    );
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

/** @param {[Point, Point]} stop */
function stem([at, by]) {
  return `M${xy(at)}c${within(by, 0.4, 0.3)} ${within(by, 0.6, -0.3)} ${xy(by)}`;
}

/** @param {[Point, Point]} stop */
function leaves([at, by]) {
  return [1, -1].map((way) =>
    `M${xy(at)}m${within(by, 0.5, 0)}q${within(by, way * 0.03, way * 0.19)} ` +
    `${within(by, way * 0.24, way * 0.12)}q${within(by, way * -0.07, way * -0.16)} ` +
    `${within(by, way * -0.24, way * -0.12)}`
  ).join("");
}

/** @param {Point} at */
function petals(at) {
  return [0, 1, 2, 3, 4, 5].map((petal) => {
    const tip = /** @type {Point} */ ([8 * Math.cos(petal * 1.047), 8 * Math.sin(petal * 1.047)]);
    return `M${xy(at)}q${within(tip, 0.6, 0.55)} ${xy(tip)}q${within(tip, -0.4, -0.55)} ${
      within(tip, -1, 0)
    }`;
  }).join("");
}

/**
 * @param {Point} at
 * @param {number} r
 */
function dot(at, r) {
  return `M${xy(at)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}
