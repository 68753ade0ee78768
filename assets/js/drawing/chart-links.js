// A chart's black snakes, red ladders and footprints. They are slender, since they cross writing.

/** @import { Link } from "../engine/types.js" */
/** @import { Point } from "./paint.js" */
import { line, PAINT, path, placed } from "./paint.js";
import { beside, headingAt } from "./routes.js";

const { ink, pearl, red } = PAINT;
const GIRTH = 3.6;
const HEAD = "M-9-3.4C-5-7 3-7.5 11-1.5V1.5C3 7.5-5 7-9 3.4z";
const SOLE = "M-7 0c0-2.6 3-2.4 5-2.2 3-1.8 6-1.6 6 1.6 0 4-4 3.6-6 2.6C-4 2.4-7 2.6-7 0z";
const TOES = "M6.4-2.2h.1M6.8 0h.1M6.2 2h.1M5 3.6h.1";

/**
 * @param {Link} link
 * @param {Point[]} route
 */
export function drawChartLink({ from, to, look }, route) {
  return to < from ? snake(route) : look === "footprints" ? footprints(route) : ladder(route);
}

/** @param {Point[]} spine from the head */
function snake(spine) {
  const girth = (/** @type {number} */ at) =>
    0.3 + GIRTH * Math.min(1, (2.5 * (spine.length - 1 - at)) / spine.length);
  const [left, right] = [1, -1].map((side) =>
    spine.map((_, at) => beside(spine, at, side * girth(at)))
  );
  const spots = spine.slice(2, -4).map((point) => `${line([point])}h.1`).join("");
  const face = path("M10 0h6l3-2.5M16 0l3 2.5", "none", red, 1.2) + path(HEAD, ink) +
    path("M3-2.8h.1M3 2.8h.1", "none", pearl, 2.4);
  return path(`${line([...left, ...right.reverse()])}Z`, ink) + path(spots, "none", pearl, 1.3) +
    placed(spine[0], headingAt(spine, 1) + Math.PI, face);
}

/** @param {Point[]} route */
function ladder(route) {
  const last = route.length - 1;
  const rails = [-4, 4].map((side) => line([beside(route, 0, side), beside(route, last, side)]));
  const rungs = route.slice(1, -1).map((_, at) =>
    line([beside(route, at + 1, -4), beside(route, at + 1, 4)])
  );
  return path(rungs.join(""), "none", red, 1) + path(rails.join(""), "none", red, 1.7) +
    placed(route[0], headingAt(route, 0), path("M-2-7H2V7H-2z", red));
}

/** @param {Point[]} route */
function footprints(route) {
  const foot = path(SOLE, red) + path(TOES, "none", red, 1.8);
  // They go in pairs, as a Jina's are carved.
  return route.flatMap((_, at) =>
    at % 5 !== 2 ? [] : [1, -1].map((side) => {
      const print = `<g transform="scale(1.3 ${1.3 * side})">${foot}</g>`;
      return placed(beside(route, at, 5 * side), headingAt(route, at), print);
    })
  ).join("");
}
