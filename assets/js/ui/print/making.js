// How to make the panels into a board, each step with a small diagram.

/** @import { Job } from "./job.js" */
import { PAINT, path } from "../../drawing/paint.js";
import { h } from "../shared/dom.js";
import { drawn, figure, lettering } from "./figure.js";
import { sheetOf } from "./guide.js";
import { greyed, WHITE } from "./outline.js";

const { ink, ochre, red } = PAINT;
const [CARD, FILM] = ["#dcc094", "#dcebf5"];

/** @type {(x: number, y: number, width: number, height: number, fill?: string) => string} */
const box = (x, y, width, height, fill = WHITE) =>
  path(`M${x} ${y}h${width}v${height}h${-width}z`, fill, ink, 0.3);
/** @type {(d: string) => string} */
const cut = (d) => `<g stroke-dasharray="1 1">${path(d, "none", red, 0.4)}</g>`;
/** @type {(x: number, y: number, turn: number, long?: number) => string} */
const arrow = (x, y, turn, long = 5) =>
  `<g transform="translate(${x} ${y})rotate(${turn})">` +
  `${path(`M0 0h${long}m-1.4-1.2l1.4 1.2-1.4 1.2`, "none", red, 0.5)}</g>`;
/** @type {(x: number, y: number, side: number) => string} */
const face = (x, y, side) =>
  box(x, y, side, side, ochre) + box(x + 1, y + 1, side - 2, side - 2, PAINT.pearl) +
  [1, 2, 3].map((line) => {
    const at = 1 + (line * (side - 2)) / 4;
    return path(
      `M${x + at} ${y + 1}v${side - 2}M${x + 1} ${y + at}h${side - 2}`,
      "none",
      CARD,
      0.3,
    );
  }).join("");

/** @returns {Record<string, [string, ...[number, number, number][]]>} with each panel's number */
function diagrams() {
  const pair = box(6, 8, 14, 18) + box(20, 8, 14, 18) + box(18.5, 9, 3, 16, ochre);
  const film = box(4, 1, 32, 32, FILM);
  return {
    trim: [box(8, 2, 24, 30) + face(11, 8, 18) + cut("M5 8h30M5 26h30M11 .5v33M29 .5v33")],
    top: [pair, [2, 12.5, 17], [1, 27.5, 17]],
    bottom: [pair, [4, 12.5, 17], [3, 27.5, 17]],
    join: [
      box(7, 2, 26, 30) + box(18.5, 3, 3, 28, ochre) + box(8, 15.5, 24, 3, ochre) +
      path("M20 2v30M7 17h26", "none", ink, 0.2),
      [2, 13, 9],
      [1, 27, 9],
      [4, 13, 25],
      [3, 27, 25],
    ],
    glue: [box(4, 2, 32, 30, CARD) + face(9, 6, 22) + cut("M2 6h36M2 28h36M9 .5v33M31 .5v33")],
    film: [
      film + face(11, 8, 18) + arrow(10.5, 17, 180, 6) + arrow(29.5, 17, 0, 6) +
      arrow(20, 7.5, -90, 6) + arrow(20, 26.5, 90, 6),
    ],
    press: [
      film + face(9, 6, 22) +
      [0, 1, 2, 3, 4, 5, 6, 7].map((way) =>
        arrow(20 + 3 * Math.cos(way * 0.785), 17 + 3 * Math.sin(way * 0.785), way * 45, 6)
      ).join(""),
    ],
    prick: [
      film + face(9, 6, 22) + path("M14 20a3.5 3 0 1 0 7 0 3.5 3 0 1 0-7 0", FILM, ink, 0.3) +
      path("M17.5 20L31 4.6a.8 .8 0 0 1 1.3 1.1z", ink),
    ],
    corners: [
      film + box(11, 8, 18, 18, CARD) + cut("M3 15l15-15M22 0l15 15M37 19l-15 15M18 34l-15-15"),
    ],
    fold: [
      box(8, 5, 24, 24, CARD) +
      path(
        "M8 5h24l-5 5h-14zM8 29h24l-5-5h-14zM8 5v24l5-5v-14zM32 5l5 5v14l-5 5z",
        FILM,
        ink,
        0.3,
      ) +
      arrow(35.5, 17, 180, 11),
    ],
  };
}

/** @param {Job} job */
export function makingSheet(job) {
  const { words, outline } = job;
  const steps = Object.entries(diagrams()).map(([name, [markup, ...numbers]], at) =>
    h(
      "li",
      {},
      figure(
        40,
        34,
        drawn(outline ? greyed(markup) : markup),
        numbers.map(([number, x, y]) => lettering(words.number(number), x, y, 5)),
      ),
      h("p", {}, h("b", {}, words.number(at + 1)), words.t(`print.make-${name}`)),
    )
  );
  const part = (/** @type {string} */ heading, /** @type {HTMLElement[]} */ items) =>
    h("div", {}, h("h2", {}, heading), h("ol", {}, items));
  return sheetOf(
    job,
    words.t("print.making"),
    h("p", {}, words.t("print.materials")),
    h(
      "div",
      { class: "print-steps" },
      part(words.t("print.joining"), steps.slice(0, 5)),
      part(words.t("print.protecting"), steps.slice(5)),
    ),
  );
}
