// What gets cut out: the markers, and dice that fold up or a spinner.

/** @import { Job } from "./job.js" */
import { PAINT, path } from "../../drawing/paint.js";
import { drawDie, drawToken, TOKEN_SHAPES } from "../../drawing/pieces.js";
import { h } from "../shared/dom.js";
import { drawn, figure, lettering, svg } from "./figure.js";
import { unpainted, WHITE } from "./outline.js";

const { ink } = PAINT;
const MARKER = 18;
const FACE = 20;
const SPINNER = 29;
/** Which face, column and row in the cross. Opposite faces add up to seven. */
const FACES = [[3, 1, 0], [2, 0, 1], [1, 1, 1], [5, 2, 1], [6, 3, 1], [4, 1, 2]];
/** Of the fourteen outer edges, which join in pairs, one of each pair has a flap. */
const CUT = "M20 0h20l5 3v12l-5 5h20l5-5h12l3 5v20l-3 5h-14l-3-5h-20l5 5v12l-5 3h-20l-5-3v-12l5-5" +
  "h-20l-5-3v-14l5-3h20l-5-5v-12z";
const FOLDS = "M20 0v60M40 0v60M0 20v20M60 20v20M20 20h20M20 40h20M60 20h20M60 40h20";

/** @param {Job} job */
export function cutOuts(job) {
  const { words, table: { rules, modules, die: { faces, weights } } } = job;
  const dice = modules.some((rule) => rule.dice) ? 2 : 1;
  const cubic = faces.length === FACES.length && new Set(weights).size === 1;
  return [
    h(
      "div",
      { class: "print-cut" },
      h("h2", {}, words.t("print.markers")),
      h("p", {}, words.t(rules.lifespan ? "print.markers-paired" : "print.markers-hint")),
      markers(job),
    ),
    h(
      "div",
      { class: "print-dice" },
      h("h2", {}, cubic ? words.t("print.dice", { count: dice }) : words.t("print.spinner")),
      h("p", {}, words.t(cubic ? "print.dice-hint" : "print.spinner-hint")),
      h("div", {}, cubic ? Array.from({ length: dice }, () => dieNet(job)) : spinner(job)),
    ),
  ];
}

/**
 * One for each player, and its twin where there are years to keep.
 * @param {Job} job
 */
function markers({ table: { rules }, words, room, outline }) {
  const copies = rules.lifespan ? 2 : 1;
  const count = rules.maxPlayers * copies;
  const across = Math.min(count, count % 12 ? 10 : 12);
  const size = Math.min(MARKER, room.width / across);
  const discs = Array.from({ length: count }, (_, at) => {
    const player = at % rules.maxPlayers;
    const [x, y] = [(at % across + 0.5) * size, (Math.floor(at / across) + 0.5) * size];
    const token = outline ? unpainted(drawToken(player)) : drawToken(player);
    const side = size * 0.74;
    /** @type {(r: number, fill: string) => Element} */
    const ring = (r, fill) =>
      svg("circle", { cx: x, cy: y, r, fill, stroke: ink, "stroke-width": 0.2 });
    return svg(
      "g",
      { "data-marker": player },
      ring(size / 2 - 0.4, "none"),
      drawn(token, { x: x - side / 2, y: y - side / 2, width: side, height: side }),
      rules.maxPlayers > TOKEN_SHAPES &&
        [ring(2.4, WHITE), lettering(words.number(player + 1), x, y, 3.2)],
    );
  });
  return figure(across * size, Math.ceil(count / across) * size, discs);
}

/** @param {Job} job */
function dieNet({ outline, table: { die } }) {
  const faces = FACES.map(([nth, column, row]) => {
    const pips = die.faces[nth - 1];
    // The spots alone: the net's own lines are its edges.
    const spots = drawDie(pips).replace(/<rect[^>]*>/, "");
    const box = { x: column * FACE, y: row * FACE, width: FACE, height: FACE };
    return svg(
      "g",
      { "data-pips": pips },
      svg("rect", { ...box, fill: outline ? WHITE : PAINT.pearl }),
      drawn(outline ? spots.replaceAll(PAINT.red, ink) : spots, box),
    );
  });
  const net = svg(
    "g",
    { transform: "translate(5.5 .5)" },
    drawn(path(CUT, "#e4e4e4")),
    faces,
    svg("g", { "stroke-dasharray": "1 1.2" }, drawn(path(FOLDS, "none", ink, 0.2))),
    drawn(path(CUT, "none", ink, 0.35)),
  );
  return figure(4 * FACE + 6, 3 * FACE + 1, net);
}

/**
 * Each face gets its share of the circle, so that any die is fair on paper.
 * @param {Job} job
 */
function spinner({ words, outline, table: { die: { faces, weights, total } } }) {
  const centre = SPINNER + 5;
  /** @type {(share: number, radius: number) => [number, number]} */
  const at = (share, radius) => [
    centre + radius * Math.sin(2 * Math.PI * share),
    centre - radius * Math.cos(2 * Math.PI * share),
  ];
  let passed = 0;
  const sectors = faces.map((pips, nth) => {
    const [from, to] = [passed / total, (passed += weights[nth]) / total];
    // A thin sector's number stands outside the rim, off its neighbour's.
    const middle = (from + to) / 2;
    const thin = to - from < 0.04;
    const place = thin
      ? at(middle + Math.sign(0.5 - middle) * 0.006, SPINNER + 2.6)
      : at(middle, SPINNER * 0.75);
    return svg(
      "g",
      { "data-pips": pips },
      drawn(path(`M${centre} ${centre}L${at(from, SPINNER)}`, "none", ink, 0.25)),
      lettering(words.number(pips), ...place, thin ? 3.2 : 5.5),
    );
  });
  const rim = { cx: centre, cy: centre, r: SPINNER, stroke: ink, "stroke-width": 0.35 };
  const disc = svg("circle", { ...rim, fill: outline ? WHITE : PAINT.pearl });
  return figure(2 * centre, 2 * centre, [disc, ...sectors]);
}
