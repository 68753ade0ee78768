// The line that each snake, arrow and ladder takes, which its token follows too.

/** @import { Board, Link } from "../engine/types.js" */
/** @import { Point } from "./paint.js" */
/** @typedef {"snakes" | "arrows" | "tails"} Falls */
import { BORDER, CELL, cellOf, onCloth, sizeOf, squareAt } from "./layout.js";

const STEP = 7;
const BENDS = [0.08, -0.08, 0.2, -0.2, 0.34, -0.34, 0.5, -0.5];

/**
 * @param {Board} board
 * @param {Link} link
 * @param {Falls} falls
 * @returns {Point[]} evenly spaced, from its start to its end
 */
export function routeOf(board, link, falls) {
  const climbs = link.to > link.from;
  const given = link.route?.map(onCloth);
  if (climbs) return spaced(given ? [given[0], given[given.length - 1]] : endsOf(board, link));
  if (falls === "arrows") return clearestCurve(board, endsOf(board, link));
  return waved(given ? spaced(given) : clearestCurve(board, endsOf(board, link)), link.from);
}

/**
 * The fall from past the top, down the border beside the last square.
 * @param {Board} board
 */
export function fallRoute(board) {
  const { width, height, columns } = sizeOf(board);
  const x = cellOf(board, board.squares)[0] * 2 < columns - 1 ? BORDER / 2 : width - BORDER / 2;
  return waved(spaced([[x, BORDER + CELL / 2], [x, height - BORDER]]), 0, 4);
}

/**
 * @param {Point[]} points
 * @param {number} at
 * @returns {number} the direction of the line there, in radians
 */
export function headingAt(points, at) {
  const a = points[Math.max(0, at - 1)];
  const b = points[Math.min(points.length - 1, at + 1)];
  return Math.atan2(b[1] - a[1], b[0] - a[0]);
}

/**
 * @param {Point[]} points
 * @param {number} at
 * @param {number} across
 * @param {number} [along]
 * @returns {Point}
 */
export function beside(points, at, across, along = 0) {
  const heading = headingAt(points, at);
  const cos = Math.cos(heading);
  const sin = Math.sin(heading);
  return [points[at][0] + along * cos - across * sin, points[at][1] + along * sin + across * cos];
}

/**
 * Each end keeps to the side of its square that faces the other, clear of the number at the top
 * left, the name along the bottom and the middle of the picture.
 * @param {Board} board
 * @param {Link} link
 */
function endsOf(board, { from, to, look }) {
  const cells = [cellOf(board, from), cellOf(board, to)];
  return cells.map(([column, row], end) => {
    const [otherColumn, otherRow] = cells[1 - end];
    const left = otherColumn < column;
    // A chart's names fill the middle of its squares, but a short snake needs its length.
    if (board.look === "chart") {
      const [low, high] = look || Math.abs(otherRow - row) > 1 ? [0.27, 0.82] : [0.6, 0.45];
      return onCloth([
        column + (look ? 0.45 : left ? 0.16 : 0.84),
        row + (otherRow < row ? low : high),
      ]);
    }
    const y = otherRow >= row ? 0.58 : left ? 0.48 : 0.28;
    return onCloth([column + (left ? 0.18 : 0.82), row + y]);
  });
}

/**
 * Of several bends, the gentlest that crosses the fewest pictures and stays on the board.
 * @param {Board} board
 * @param {Point[]} ends
 */
function clearestCurve(board, [a, b]) {
  const curves = BENDS.map((bend) => {
    const middle = /** @type {Point} */ ([
      (a[0] + b[0]) / 2 + (bend * (b[1] - a[1])) / 2,
      (a[1] + b[1]) / 2 - (bend * (b[0] - a[0])) / 2,
    ]);
    const curve = spaced([a, middle, b]);
    const cost = curve.reduce((sum, [x, y]) => {
      const cell = [x, y].map((along) => Math.floor((along - BORDER) / CELL));
      const square = squareAt(board, [cell[0], cell[1]]);
      if (square === null) return sum + 5;
      return sum + Number(square in board.faces);
    }, Math.abs(bend) * 6);
    return { curve, cost };
  });
  return curves.reduce((best, each) => (each.cost < best.cost ? each : best)).curve;
}

/**
 * A smooth (Catmull-Rom) line through the points, sampled at even steps.
 * @param {Point[]} through
 * @returns {Point[]}
 */
function spaced(through) {
  const points = [through[0]];
  for (let at = 0; at + 1 < through.length; at++) {
    const [p, q, r, s] = [-1, 0, 1, 2].map((by) =>
      through[at + by] ?? through[at + Number(by > 0)]
    );
    const fine = Math.hypot(r[0] - q[0], r[1] - q[1]);
    const along = (/** @type {number} */ i, /** @type {number} */ t) =>
      q[i] + (t / 2) * (r[i] - p[i] + t * (2 * p[i] - 5 * q[i] + 4 * r[i] - s[i] +
              t * (3 * (q[i] - r[i]) + s[i] - p[i])));
    for (let step = 1; step <= fine; step++) {
      const x = along(0, step / fine);
      const y = along(1, step / fine);
      const last = points[points.length - 1];
      if (Math.hypot(x - last[0], y - last[1]) >= STEP - 0.4) points.push([x, y]);
    }
  }
  return points.length > 2 ? points : [points[0], points[0], through[through.length - 1]];
}

/**
 * @param {Point[]} points
 * @param {number} phase any number that differs from snake to snake
 * @param {number} [height]
 */
function waved(points, phase, height = 6) {
  return points.map((_, at) => {
    const calm = Math.min(1, at / 5, (points.length - 1 - at) / 3);
    return beside(points, at, calm * height * Math.sin(phase + (at * 2 * Math.PI) / 11));
  });
}
