// The poster on paper: cut into four panels with their marks, or whole on one page.

/** @import { Job } from "./job.js" */
/** @import { Box } from "./figure.js" */
import { BORDER, CELL } from "../../drawing/layout.js";
import { PAINT, path } from "../../drawing/paint.js";
import { h } from "../shared/dom.js";
import { drawn, figure, lettering, svg } from "./figure.js";
import { WHITE } from "./outline.js";
import { drawPoster, posterSize } from "./poster.js";

const { ink } = PAINT;
// In millimetres: the panel's heading, the gutter that holds its marks, and how far the picture
// runs past a seam so that a wavering cut leaves no white line.
const HEAD = 14;
const GUTTER = 6;
const BLEED = 1.5;

/** @param {Job} job */
export function panelSheets(job) {
  const { room, words } = job;
  const { y: top, width, height, seams: [across, down] } = posterSize(job);
  const parts = [[top, down - top], [down, top + height - down]].flatMap(([y, height]) =>
    [[0, across], [across, width - across]].map(([x, width]) => ({ x, y, width, height }))
  );
  const scale = Math.min(...parts.flatMap((part) => [
    (room.width - 2 * GUTTER) / part.width,
    (room.height - 2 * GUTTER - HEAD) / part.height,
  ]));
  return parts.map((part, at) => {
    const [wide, tall] = [part.width * scale, part.height * scale];
    const trim = { x: (room.width - wide) / 2, y: HEAD + GUTTER, width: wide, height: tall };
    const poster = [...drawPoster(job, part, scale), alignmentMarks(job)];
    const [right, lower] = [at % 2 === 1, at > 1];
    const joins = (/** @type {number} */ other) => words.t("print.joins", { number: other + 1 });
    const side = right ? trim.x - GUTTER + 2 : trim.x + wide + GUTTER - 2;
    const end = lower ? trim.y - GUTTER + 2 : trim.y + tall + GUTTER - 2;
    const upright = `translate(${side} ${trim.y + tall / 2})rotate(${right ? -90 : 90})`;
    const sheet = figure(
      room.width,
      room.height,
      panelHeading(job, at),
      view(grown(trim, BLEED), grown(part, BLEED / scale), poster),
      trimMarks(trim),
      svg("g", { transform: upright }, lettering(joins(at ^ 1), 0, 0, 2.6)),
      lettering(joins(at ^ 2), room.width / 2, end, 2.6),
    );
    return h("section", { class: "print-sheet", "data-panel": at + 1 }, sheet);
  });
}

/** @param {Job} job */
export function onePageSheet(job) {
  const { room } = job;
  const whole = posterSize(job);
  const scale = Math.min(room.width / whole.width, room.height / whole.height);
  const board = view({ x: 0, y: 0, ...room }, whole, drawPoster(job, whole, scale));
  const sheet = figure(room.width, room.height, board);
  return h("section", { class: "print-sheet", "data-square-mm": CELL * scale }, sheet);
}

/**
 * @param {Box} place on the page
 * @param {Box} part of the poster
 * @param {Element[]} poster
 */
function view(place, { x, y, width, height }, poster) {
  return svg("svg", { ...place, viewBox: `${x} ${y} ${width} ${height}` }, poster);
}

/**
 * @param {Box} box
 * @param {number} by
 */
function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/**
 * Its number, and a little plan of where it goes.
 * @param {Job} job
 * @param {number} at
 */
function panelHeading({ words }, at) {
  const plan = [0, 1, 2, 3].flatMap((each) => {
    const [x, y] = [0.2 + (each % 2) * 5, 0.2 + Math.floor(each / 2) * 5];
    const [fill, figures] = each === at ? [ink, WHITE] : [WHITE, ink];
    return [
      svg("rect", { x, y, width: 5, height: 5, fill, stroke: ink, "stroke-width": 0.2 }),
      lettering(words.number(each + 1), x + 2.5, y + 2.5, 3.2, figures),
    ];
  });
  return [
    ...plan,
    lettering(words.t("print.panel", { number: at + 1 }), 14, 3, 4.6, ink, "start"),
    lettering(words.t("print.panel-hint"), 14, 8.6, 3, ink, "start"),
  ];
}

/** @param {Box} trim */
function trimMarks({ x, y, width, height }) {
  const [gap, long] = [BLEED + 0.7, GUTTER - BLEED - 1];
  const marks = [[x, -1], [x + width, 1]].flatMap(([left, out]) =>
    [[y, -1], [y + height, 1]].map(([top, up]) =>
      `M${left + out * gap} ${top}h${out * long}M${left} ${top + up * gap}v${up * long}`
    )
  );
  return svg("g", { class: "trim" }, drawn(path(marks.join(""), "none", "#000", 0.2)));
}

/**
 * Targets astride the seams. They survive the trimming, and close when the panels are true.
 * @param {Job} job
 */
function alignmentMarks(job) {
  const { y: top, width, height, seams: [x, y] } = posterSize(job);
  const edge = BORDER / 2;
  const places = [[x, top / 2], [x, edge], [x, top + height - edge], [edge, y], [width - edge, y]];
  const targets = places.map(([cx, cy]) =>
    `<circle cx="${cx}" cy="${cy}" r="6" fill="${WHITE}" stroke="${ink}" stroke-width=".7"/>` +
    path(`M${cx} ${cy}m-6 0l6-6 6 6-6 6z`, ink) + path(`M${cx} ${cy}m-3 0l3-3 3 3-3 3z`, WHITE)
  );
  return drawn(targets.join(""));
}
