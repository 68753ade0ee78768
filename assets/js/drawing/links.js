// Snakes, arrows and ladders, drawn along their routes.

/** @import { Board, Link } from "../engine/types.js" */
/** @import { Point } from "./paint.js" */
/** @import { Falls } from "./routes.js" */
import { drawChartLink } from "./chart-links.js";
import { line, PAINT, paintNamed, path, placed } from "./paint.js";
import { beside, fallRoute, headingAt, routeOf } from "./routes.js";

const { ink, pearl, ochre, red, rose, lac } = PAINT;
const BODIES = ["beetle", "indigo", "ink", "lac"];
const GIRTH = 5.6;

/** Marks for a snake's back: corners as [across, along], in parts of its half-width. */
const MARKS = [
  [[0, -0.62], [0.62, 0], [0, 0.62], [-0.62, 0]],
  [[-0.8, 0.45], [0, -0.45], [0.8, 0.45], [0, 0.05]],
  [[-0.85, -0.2], [0.85, -0.2], [0.85, 0.2], [-0.85, 0.2]],
];
const HEAD = "M-13-4.6C-9-8.5-3-10 3-8.6 8-7.4 12-4 14.5-.8 10-1 6 0 2.5 1.5L12 5.2" +
  "C8 8.4 2 9.4-3 8.4-7 7.6-10 6-13 4.6";

/**
 * @param {Board} board
 * @param {Link} link
 * @param {Falls} falls
 */
export function drawLink(board, link, falls) {
  const route = routeOf(board, link, falls);
  if (link.look || (board.look === "chart" && (falls === "snakes" || link.to > link.from))) {
    return drawChartLink(link, route);
  }
  if (link.to > link.from) return ladder(route, board.look === "lithograph" ? "#d9a55c" : pearl);
  if (falls === "arrows") return arrow(route);
  const order = board.snakes.indexOf(link);
  const body = link.colour ?? BODIES[order % BODIES.length];
  return snake(falls === "tails" ? route.reverse() : route, body, order);
}

/**
 * Every ladder and snake, and the fall if a life can end in one.
 * @param {Board} board
 * @param {Falls} falls
 * @param {boolean} withFall
 */
export function drawLinks(board, falls, withFall) {
  const drawn = [...board.ladders, ...board.snakes].map((link) =>
    `<g data-link="${link.from}">${drawLink(board, link, falls)}</g>`
  );
  return drawn.join("") + (withFall ? snake(fallRoute(board), "ink", 0) : "");
}

/**
 * @param {Point[]} route
 * @param {string} wood
 */
function ladder(route, wood) {
  const last = route.length - 1;
  const rails = [-6, 6].map((side) => line([beside(route, 0, side), beside(route, last, side)]));
  const rungs = route.map((_, at) =>
    at % 2 && at < last ? line([beside(route, at, -6), beside(route, at, 6)]) : ""
  ).join("");
  const heading = headingAt(route, last);
  const bud = path("M-1 0C0-4 5-4.5 10 0 5 4.5 0 4-1 0Z", rose, ink, 0.8);
  const foot = path("M-3-10H2V10H-3Z", ochre, ink, 0.9);
  // Open rails are lost among the pictures, so the ladder has a dark ground of its own.
  return path(line([route[1], route[last - 1]]), "none", lac, 12) +
    path(rungs, "none", ochre, 3.4) +
    path(rails.join(""), "none", ink, 5.4) + path(rails.join(""), "none", wood, 3.2) +
    [-6, 6].map((side) => placed(beside(route, last, side), heading, bud)).join("") +
    placed(route[0], heading, foot);
}

/**
 * @param {Point[]} spine from the head
 * @param {string} colour
 * @param {number} order
 */
function snake(spine, colour, order) {
  const skin = paintNamed(colour);
  const body = spine.slice(1);
  const girth = (/** @type {number} */ at) =>
    0.4 + (GIRTH - 0.4) * Math.min(1, (2 * (body.length - 1 - at)) / body.length);
  const [left, right] = [1, -1].map((side) =>
    body.map((_, at) => beside(body, at, side * girth(at)))
  );
  const outline = `${line([...left, ...right.reverse()])}Z`;
  const marks = body.slice(1, -2).map((_, before) => {
    const [at, size] = [before + 1, girth(before + 1)];
    const corners = MARKS[order % MARKS.length];
    return `${line(corners.map(([x, y]) => beside(body, at, x * size, y * size)))}Z`;
  }).join("");
  const facing = headingAt(spine, 1) + Math.PI;
  const at = beside(spine, 1, 0, -8);
  const face = path("M12 2H20L24-1M20 2 24 5", "none", pearl, 2.8) +
    path("M12 2H20L24-1M20 2 24 5", "none", red, 1.3) +
    path("M13.5-.8 2 1.5 11.5 5Z", red) + path(HEAD, skin, ink, 0.9) +
    path("M10.5-.8 9.5 3 8-.4Z", pearl) +
    path("M-5-3.4C-2-7.4 3.5-7 6.5-3.2 3-.6-2-.8-5-3.4Z", pearl, ink, 0.5) +
    `<circle cx="1.8" cy="-3.7" r="2" fill="${ink}"/>`;
  const head = (/** @type {string} */ markup) =>
    placed(at, facing, `<g transform="scale(1.25)">${markup}</g>`);
  const keyline = (/** @type {string} */ paint, /** @type {number} */ width) =>
    path(outline, paint, paint, width) + head(path(HEAD, paint, paint, width * 0.8));
  return keyline(ink, 6.4) + keyline(pearl, 4.6) +
    path(outline, skin, ink, 0.9) +
    path(marks, colour === "beetle" ? ink : order % 2 ? pearl : ochre) + head(face);
}

/** @param {Point[]} route */
function arrow(route) {
  const last = route.length - 1;
  const shaft = line(route.slice(0, last));
  const head = path("M3 0-14-8-10 0-14 8Z", lac, pearl, 1.4);
  const nock = `<circle r="4.5" fill="${lac}" stroke="${pearl}" stroke-width="1.4"/>`;
  return path(shaft, "none", pearl, 5.6) + placed(route[0], 0, nock) +
    placed(route[last], headingAt(route, last), head) + path(shaft, "none", lac, 3);
}
